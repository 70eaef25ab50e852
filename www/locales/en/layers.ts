/** The element's words that load after the first tile. The rest is in board.ts and coach.ts. */
export const LAYERS = {
  moveCount: "move {1}",
  /** Minutes and seconds. */
  clock: "{1}:{2}",
  /** The clock and the move count. */
  timer: "{1} · {2}",
  timeLeft: "{1} left",
  movesLeft: "Moves left: {1}",
  gain: "+{1}",
  /** In the legend, in units of 1,024. */
  thousands: "{1}k",
  up: "Move up",
  right: "Move right",
  down: "Move down",
  left: "Move left",
  undoLast: "Undo last move",
  legend: "The tiles' colours, from the smallest to the largest",
  win: "You win!",
  goalReached: "You made the {1} tile.",
  keepGoing: "Keep going",
  over: "Game over",
  outOfTime: "Time's up",
  outOfMoves: "Out of moves",
  dailyOver: "Daily result",
  overAndWon: "You win! You made the {1} tile.",
  tryAgain: "Play again",
  newBest: "New best!",
  /** A game's place among the player's own. */
  rank: "Your no. {1} score",
  rankAssisted: "Your no. {1} assisted score",
  largestTile: "Largest tile",
  moves: "Moves",
  time: "Time",
  /** After the letter for a hint or for undo, in a long game with no help so far. */
  pressAgain: "A hint or undo makes this game assisted. Press again to use it.",
  showBoard: "Show the board",
  showResult: "Result",
  dailyGame: "Daily game, {1}",
  pastDailyGame: "Past daily game, {1}",
  /** The daily game's name, and what it had help with. */
  twoNotes: "{1} · {2}",
  saidMerge: "Made {1}.",
  saidSpawn: "New {1}, row {2}, column {3}.",
  saidOver: "Game over, with {1} points.",
  saidBlocked: "Nothing moved.",
  saidPlace: "Move {1}, {2} points.",
  saidNewGame: "New game.",
  saidSize: "{1} by {2}.",
  saidRow: "Row {1}:",
  saidSquare: "Row {1}, column {2}:",
  saidTile: "{1},",
  saidEmpty: "empty,",
  // Daily games, sprints and challenges
  dailyRule: "Same tiles for everyone. Your first try counts.",
  sprint: "Sprint",
  /** The time limit, as a `clock`. */
  sprintRule: "Score all you can in {1}, from your first move.",
  /** In place of `best`. It may take two short lines. */
  sprintBest: "Sprint best",
  challenge: "Challenge",
  /** The friend's score, here and in the next. */
  challengeRule: "Same tiles as your friend. Beat {1}!",
  scoreToBeat: "Score to beat: {1}",
  challengeWon: "You beat your friend!",
  challengeLost: "Your friend wins",
  challengeTied: "It's a tie",
  laterTry: "Later try: only the first counts",
  goBack: "Back to your game",
  saidOwnGame: "Your own game.",
  /** Makes a sentence of a name or of the time left. */
  saidPhrase: "{1}.",
};
