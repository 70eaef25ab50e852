export type LibraryProblem = "not-filed" | "storage-full" | "database-failed" | "damaged-games";

/** What the library needs of the board that it serves. The texts are for Rust alone. */
export interface LibraryOwner {
  /** Empty if the element keeps nothing. */
  readonly storageKey: string;
  request(): string;
  applyReply(reply: string): void;
  /** Whether a game that has left the board is still waiting for the library. */
  hasWaiting(): boolean;
  resume(entry: string): Promise<void>;
  warn(problem: LibraryProblem): void;
}
