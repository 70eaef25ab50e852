/**
 * The words of the page around the board, and of its columns. `{name}` stands for a value, and a
 * message with plural forms takes the one that suits its `{count}`.
 */
export const SITE = {
  // The page
  /** Not shown: "ltr", or "rtl" for a language that is written from the right. */
  textDirection: "ltr",
  title: "2048",
  description: "Slide the tiles, merge the pairs, and reach 2048.",
  menu: "Menu",
  gamesColumn: "Games",
  rankingColumn: "Ranking",

  // Any panel
  close: "Close",
  cancel: "Cancel",
  failure: "That didn't work",

  // Values
  boardSize: "{rows}×{columns}",
  goalRule: "goal {tile}",
  shortDuration: "{minutes}:{seconds}",
  longDuration: "{hours}:{minutes}:{seconds}",
  unassisted: "Unassisted",
  assistedBy: "Played with {aids}",
  "aid.undo": "undo",
  /** A hint or a warning. */
  "aid.hint": "the coach's advice",
  "aid.autoplay": "the coach's moves",
  "aid.loaded": "a loaded position",
  "aid.seed": "known tiles",

  // The menu
  dailyGame: "Daily game",
  sprint: "Sprint",
  share: "Share",
  replay: "Replay",
  review: "Review",

  // The daily game
  dailyResultStreak: { one: "{count} day in a row", other: "{count} days in a row" },
  todaysGame: "Today's game",

  // Challenges
  friend: "Friend",
  "challenge.won": "You beat your friend!",
  "challenge.lost": "Your friend wins",
  "challenge.tied": "It's a tie",
  sendBack: "Send your score back",

  // The lists of games
  onTheBoard: "On the board",
  pointCount: { one: "{count} point", other: "{count} points" },
  emptyGames: "Play on! Each game is kept here, to go on with or to watch again.",
  unfinished: "Unfinished",
  inProgress: "In progress",
  finished: "Finished",
  showMore: "Show more",
  dailyOf: "Daily game, {day}",
  challenge: "Challenge",
  laterTry: "Later try",
  moveCount: { one: "{count} move", other: "{count} moves" },
  noReplay: "No replay",
  "row.resume": "Resume",
  "row.watch": "Watch the replay",
  "rowSpoken.resume": {
    one: "Resume: {count} point, largest tile {tile}",
    other: "Resume: {count} points, largest tile {tile}",
  },
  "rowSpoken.watch": {
    one: "Watch the replay: {count} point, largest tile {tile}",
    other: "Watch the replay: {count} points, largest tile {tile}",
  },
  deleteGame: {
    one: "Delete the game of {count} point",
    other: "Delete the game of {count} points",
  },
  deleteQuestion: "Delete this game?",
  deleteWarning: {
    one: "This deletes the game of {count} point, with its replay, its rank and its mistakes.",
    other: "This deletes the game of {count} points, with its replay, its rank and its mistakes.",
  },
  deleteConfirm: "Delete",
  libraryUnreadable: "Your games could not be read. {reason}",

  // The ranking
  topScores: "Top scores, {size}",
  emptyRanking: "First place is open. Finish a game without undo or hints to take it.",
  emptyKind: "You have not finished a game of this kind yet.",
  assistedHeading: "Assisted",

  // Lessons
  lessonsOffer: "Learn how to win",

  // Where the browser may delete the games
  keepGames: "Keep your games",
  frameForgets: "Inside another site, your games last only until the browser closes.",
  ownTab: "Open in a new tab",
};
