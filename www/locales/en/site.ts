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
  playHeading: "Play",
  dailyGame: "Daily game",
  sprint: "Sprint",
  sprintButton: "Sprint, 3 minutes",
  chooseSize: "Board size",
  share: "Share",
  replay: "Replay",
  review: "Review",

  // The daily game
  todaysGame: "Today's game",
  pastDays: "Past days",

  // Challenges
  challengeFriend: "Challenge a friend",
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

  // The ranking and the statistics
  topScores: "Top scores, {size}",
  emptyRanking: "First place is open. Finish a game without undo or hints to take it.",
  emptyKind: "You have not finished a game of this kind yet.",
  otherRankings: "Other rankings",
  assistedHeading: "Assisted",
  statistics: "Statistics",
  gamesPlayed: "Games",
  timePlayed: "Time",
  dailyStreak: "Daily streak",
  scoreChart: {
    one: "Score of the last game: {scores}",
    other: "Scores of the last {count} games: {scores}",
  },
  chartCaption: {
    one: "Last game: {score}",
    other: "Last {count} games. Latest: {score}",
  },
  accuracyChart:
    "How closely you followed the plan in your reviewed games, oldest first: {percents}",
  accuracyCaption: "Plan followed, in reviewed games. Latest: {percent}",
  // Over the chart of the player's commonest fault.
  "trend.rarer": "It is getting rarer.",
  "trend.steady": "It is about as common as before.",
  "trend.commoner": "It is getting more common.",
  "trend.unknown": "Review more games to see if it gets rarer.",
  faultCaption: "Each bar is one game: how often it came in 100 moves.",
  faultChart: "How often it came in 100 moves, oldest game first: {rates}",
  tilesReached: "Tiles reached",
  tile: "Tile",
  fastest: "Fastest",

  // A review
  commonestFault: "Your commonest fault",
  "fault.corner": "Leaving the corner",
  "fault.stray": "Staying out of the corner",
  "fault.exposed": "Keeping no spare move",
  "fault.gap": "Leaving gaps among large tiles",
  "fault.order": "Breaking the chain",
  "fault.trapped": "Trapping small tiles",
  "fault.merge": "Missing chances to join tiles",
  "fault.risk": "Running out of room",

  // Lessons
  lessonsOffer: "Learn how to win",
  lessonNumber: "Lesson {number}",

  // Where the browser may delete the games
  keepGames: "Keep your games",
  frameForgets: "Inside another site, your games last only until the browser closes.",
  ownTab: "Open in a new tab",
};
