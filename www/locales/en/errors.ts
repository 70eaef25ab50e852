/**
 * What a player is told of an error, by its `code`. The placeholders are its `details`, and
 * `{reason}` is its `cause` in words.
 */
export const ERRORS = {
  unexpected: "Something went wrong. Please try again.",
  "bad-argument": "This page asked the game for something that it can't do.",

  // The rules
  "bad-size": '"{text}" is not a board size: each side is 2 to 8, with at least 8 squares.',
  "bad-seed": '"{text}" is not a seed: use a whole number from 0 to 2^53 - 1.',
  "bad-goal": '"{text}" is not a goal: use a power of two from 4 to {largest}.',
  "bad-move-limit": '"{text}" is not a move limit: use a whole number from 1 to 10,000,000.',
  "bad-time-limit":
    '"{text}" is not a time limit: use a whole number of seconds from 1 to 10,000,000.',
  "bad-direction": '"{text}" is not a direction: use up, right, down or left.',
  "bad-date":
    'There is no daily game for "{text}". It must be a date such as 2026-12-24, up to today.',
  "no-such-move": "There is no move {wanted}: this game runs from {first} to {last}.",
  "impossible-move": "Move {number} of this game is impossible.",
  "too-many-moves": {
    one: "The game has {count} move, and the limit is 10,000,000.",
    other: "The game has {count} moves, and the limit is 10,000,000.",
  },
  "cannot-follow": "A new tile can be given only from a loaded position on.",
  "square-taken": "The new tile's square is not empty after that move.",
  "no-randomness": "This browser gives no random numbers, so a game can't start.",
  "not-from-seed": "This game can't be a challenge, since its tiles can't be dealt again.",
  "other-tiles": "These two games were not played on the same tiles.",

  // A position
  "wrong-cell-count": {
    by: "squares",
    one: "A {size} board has {squares} cell, not {count}.",
    other: "A {size} board has {squares} cells, not {count}.",
  },
  "not-square": {
    one: "{count} cell makes no square board from 3x3 to 8x8.",
    other: "{count} cells make no square board from 3x3 to 8x8.",
  },
  "bad-tile": '"{text}" is not a tile: use 0, 2, 4, 8 and so on.',
  "bad-score": '"{text}" is not a score.',
  "empty-board": "The board is empty: a game needs at least one tile.",
  "tiles-too-large": "The tiles sum to more than 2^40.",
  "score-too-large": "The score is more than 2^52.",

  // Records, links and pasted text
  damaged: "The game's text is damaged or was cut short.",
  newer: "This game was saved by a newer version of 2048.",
  "no-game": "This holds no game that can be read: give a link, a record or rows of numbers.",
  "text-too-large": "The text is larger than 16 MB, the limit for one game.",
  "bad-hex": '"{text}" is not a hex position, which has a digit a square: 16 hex digits for 4x4.',
  "bad-tile-in-row": '"{text}" in row {row} is not a tile: use 0, 2, 4, 8 and so on.',
  "uneven-rows": {
    one: "Row {row} has {count} cell, but row 1 has {expected}.",
    other: "Row {row} has {count} cells, but row 1 has {expected}.",
  },
  "ambiguous-size":
    "The blank cells may be a {size} board's, or only padding: write 0 in each empty square.",
  "json-too-large": "This JSON holds far more than a board of 8x8.",
  "json-cut": "This JSON was cut short.",
  "json-broken": 'This JSON is broken at "{text}".',
  "json-trailing-text": 'This JSON is followed by "{text}".',
  "json-no-game": "This JSON holds no game that can be read.",
  "json-mixed-rows": "This JSON mixes rows with single cells.",
  "verse-cut": "This 2048verse replay was cut short.",
  "verse-bad-start": "This 2048verse replay starts with two tiles on one square.",
  "verse-bad-spawn": "This 2048verse replay has a new tile that a {size} board cannot have.",
  "verse-lost-characters":
    "This 2048verse replay lost characters when it was copied. Open its file instead.",
  "verse-bad-character": '"{text}" has no place in a 2048verse replay.',

  // The element
  "not-ready": "The game is still starting. Please try again in a moment.",
  "left-page": "The game has left the page.",
  "download-failed": "Part of the game failed to download. Check your connection, and reload.",
  "load-replaced": "Another game was opened before this one had loaded.",
  "cannot-start":
    "The game could not start. It needs WebAssembly, which this page or browser blocks.",

  // The coach
  "coach-failed": "The coach's download failed or was damaged.",
  "coach-blocked": "The coach can't run here: this page or browser blocks its worker.",
  "weights-damaged": "The coach's download is damaged or was cut short.",
  "weights-version": "The coach's download is for another version of 2048. Please reload the page.",

  // Saved games and backups
  "no-storage-key": "Games aren't saved on this page.",
  "no-such-game": "That game is no longer among your saved games.",
  "no-replay": "This game's moves were dropped to make room.",
  "storage-full": "The browser's storage is full.",
  "database-failed": "Your saved games could not be read or written.",
  "damaged-games": {
    one: "{count} stored game is damaged, so it is not whole in the backup.",
    other: "{count} stored games are damaged, so they are not whole in the backup.",
  },
  "backup-line": "Line {line} of the backup: {reason}",
  "backup-newer": "This backup is from a newer version of 2048.",
  "backup-cut": {
    one: "The backup was cut short: {count} more line should follow.",
    other: "The backup was cut short: {count} more lines should follow.",
  },
  "not-a-backup": 'This is not a backup: it has no "2048-backup" line.',
  "backup-unknown-line": '"{text}" is neither a game nor a best score.',
  "backup-too-large": "The backup is larger than 512 MB.",
  "line-too-long": "This line is larger than 16 MB, the limit for one game.",
};
