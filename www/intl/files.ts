// Apart from languages.ts, so that a visit in English does not download these files' names.
import { lazyImport } from "../browser/lazy-import.js";

const FILES = import.meta.glob<{ default: unknown }>("../locales/*.ts");

const LOADERS = new Map(
  Object.entries(FILES).map(([path, load]) => {
    const tag = path.replace(/.*\/|\.ts/g, "");
    return [tag, lazyImport(tag, load)];
  }),
);

export const loadFile = async (tag: string): Promise<unknown> =>
  (await LOADERS.get(tag)?.())?.default;
