// What mini.js has in place of the coach, the library, the readers of text and of old formats, the
// languages and the starter. vite.package.config.ts lists the modules that this stands in for.
import { withCode } from "../engine/errors.js";
import type { Language } from "../intl/languages.js";

export function follow(): never {
  const message = "mini.js has no coach, library or reader of text. Use lazy.js for this call.";
  throw withCode(new Error(message), "not-included");
}

const refuse = (): Promise<never> => Promise.resolve().then(follow);

export { refuse as loadLibrary, refuse as readGame };

export class LazyCoach {
  load = refuse;
  use(): void {}
  update(): void {}
  tellAutoplay(): void {}
  close(): void {}
}

export class CoachLayers {
  hide(): void {}
}

/** No part is downloaded, so none can go missing. */
export class MissingParts {
  arrived(): void {}
  add(): void {}
}

/** A script that has the board from the start needs none. */
export class Starter {
  show(): void {}
  followAttribute(): void {}
  stop(): void {}
  handOver(): void {}
}
export const takeOver = (): void => {};

export const coachCss = "";
export const coachButtons = (): HTMLElement[] => [];

/** Old data stays as it is, for another script to migrate. */
export const oldKeys = (): string[] => [];
export const readOldData = (): Promise<undefined> => Promise.resolve(undefined);

export const ENGLISH: Language = { tag: "en" };
export const loadLanguage = (): Promise<Language> => Promise.resolve(ENGLISH);
