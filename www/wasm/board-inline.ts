// The package's board: inside a script, where no bundler or CDN can lose it.
import init from "#built/board.js";
import { lazyImport } from "../browser/lazy-import.js";
import { fromLetters } from "./letters.js";
import { once } from "./once.js";

export * from "#built/board.js";

const importLetters = lazyImport("board-letters", () => import("./board-letters.js"));

export const start = once(async () =>
  init({ module_or_path: fromLetters((await importLetters()).letters) }),
);
