// Every error's `code`, and what a player is told of it in English.

/** The errors whose own `message` is for programmers. The placeholders are their `details`. */
export const ERRORS = {
  unexpected: "Something went wrong. Please try again.",
  "bad-argument": "This page asked the game for something that it can't do.",
  "not-ready": "The game is still starting. Please try again in a moment.",
  "download-failed": "Part of the game failed to download. Check your connection, and reload.",
  "load-replaced": "Another game was opened before this one had loaded.",
  "cannot-start":
    "The game could not start. It needs WebAssembly, which this page or browser blocks.",
  "coach-failed": "The coach's download failed or was damaged.",
  "coach-blocked": "The coach can't run here: this page or browser blocks its worker.",
  "no-storage-key": "Games aren't saved on this page.",
  "storage-full": "The browser's storage is full.",
  "database-failed": "Your saved games could not be read or written.",
  "empty-file": "This file is empty.",
  "backup-shortened": {
    one: "The moves of {count} game were left out, since a backup holds 512 MB at most.",
    other: "The moves of {count} games were left out, since a backup holds 512 MB at most.",
  },
  "damaged-games": {
    one: "{count} stored game is damaged, so it is not whole in the backup.",
    other: "{count} stored games are damaged, so they are not whole in the backup.",
  },
};

/** The errors whose `message` suits players too. Search the source for a code to read it. */
export type PlainError =
  | "bad-size"
  | "bad-seed"
  | "bad-goal"
  | "bad-move-limit"
  | "bad-time-limit"
  | "bad-direction"
  | "bad-date"
  | "no-such-move"
  | "impossible-move"
  | "too-many-moves"
  | "cannot-follow"
  | "square-taken"
  | "no-randomness"
  | "not-from-seed"
  | "other-tiles"
  | "wrong-cell-count"
  | "not-square"
  | "bad-tile"
  | "bad-score"
  | "empty-board"
  | "tiles-too-large"
  | "score-too-large"
  | "damaged"
  | "newer"
  | "no-game"
  | "is-backup"
  | "two-boards"
  | "joined-links"
  | "text-too-large"
  | "bad-hex"
  | "bad-tile-in-row"
  | "uneven-rows"
  | "ambiguous-size"
  | "json-too-large"
  | "json-cut"
  | "json-broken"
  | "json-trailing-text"
  | "json-no-game"
  | "json-mixed-rows"
  | "verse-cut"
  | "verse-bad-start"
  | "verse-bad-spawn"
  | "verse-lost-characters"
  | "verse-bad-character"
  | "left-page"
  | "weights-damaged"
  | "weights-version"
  | "no-such-game"
  | "no-replay"
  | "backup-line"
  | "backup-newer"
  | "backup-cut"
  | "not-a-backup"
  | "backup-unknown-line"
  | "backup-too-large"
  | "line-too-long";
