import type { RawTable } from "#board";
import type { Shelves } from "./shelves.js";
import type { Library } from "./types.js";

/** What the library needs of its element. */
export interface Owner {
  /** Empty if the element keeps nothing. */
  key: string;
  /** The element's board, while it is still open under that key. */
  table(): RawTable | undefined;
}

const CALLS = [
  "games",
  "ranking",
  "stats",
  "record",
  "resume",
  "remove",
  "clear",
  "export",
  "import",
] as const;

/** The way in to the library. Its code loads on first use, and its calls run one at a time. */
export class Door {
  #last: Promise<unknown> = Promise.resolve();
  readonly library: Library;

  constructor(owner: () => Promise<Owner>) {
    const calls = CALLS.map((name) => [
      name,
      (argument: never) => this.enter<unknown>(owner(), (shelves) => shelves[name](argument)),
    ]);
    this.library = Object.freeze(Object.fromEntries(calls) as Library);
  }

  enter<T>(owner: Owner | Promise<Owner>, work: (shelves: Shelves) => Promise<T>): Promise<T> {
    const turn = this.#last;
    const result = Promise.all([owner, import("./shelves.js"), turn]).then(([owner, { Shelves }]) =>
      work(new Shelves(owner)),
    );
    this.#last = Promise.allSettled([turn, result]);
    return result;
  }
}
