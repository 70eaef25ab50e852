// Apart from languages.ts, so that a visit in English does not download these files' names.
const FILES = import.meta.glob("../locales/*.ts", { import: "default" });

export const loadFile = (tag: string): Promise<unknown> | undefined =>
  FILES[`../locales/${tag}.ts`]?.();
