import { ENGLISH, type Language } from "../intl/languages.js";
import { Messages, type Message } from "../intl/messages.js";
import { BOARD } from "../locales/en/board.js";
import type { COACH } from "../locales/en/coach.js";
import type { LAYERS } from "../locales/en/layers.js";
import type { Faces } from "./faces.js";

export type Labels = typeof BOARD & typeof LAYERS & typeof COACH;
export type Label = keyof Labels;

const english = { ...BOARD } as Labels;

/** For the words that load after the first tile. Sets that have been made already gain them too. */
export const addEnglish = (words: Partial<Labels>): unknown => Object.assign(english, words);

/** An element's words: the host's labels and faces, over those of its language. */
export class LabelSet {
  #messages: Messages<Label>;

  constructor(
    readonly language: Language = ENGLISH,
    readonly given: Partial<Labels> = {},
    readonly faces: Faces = {},
  ) {
    const words = Object.assign(Object.create(english) as Labels, language.words?.board, given);
    // The tiles and the score show plain digits, so what is said of them does too.
    this.#messages = new Messages(language.tag, words, { useGrouping: false });
  }

  /** The label with `{1}`, `{2}` and so on filled in. */
  text(name: Label, ...values: (string | number)[]): string {
    return this.#messages.text(
      name,
      Object.fromEntries(values.map((value, at) => [at + 1, value])),
    );
  }

  /** What a tile is called. */
  tile(value = 0): string {
    const face = this.faces[value];
    return face?.name || face?.text || String(value);
  }

  all(): Labels {
    const entries = Object.entries<Message>({ ...english, ...this.#messages.words });
    const plain = entries.map(([name, word]) => [
      name,
      typeof word === "string" ? word : word.other,
    ]);
    return Object.fromEntries(plain) as Labels;
  }
}
