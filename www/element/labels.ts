/** The element's words. `{1}`, `{2}` and so on stand for numbers. */
export const ENGLISH = {
  title: "2048",
  score: "Score",
  best: "Best",
  board: "2048 board, {1} by {2}",
  legend: "The tiles' colours, from the smallest to the largest",
  newGame: "New game",
  up: "Move up",
  right: "Move right",
  down: "Move down",
  left: "Move left",
  win: "You win!",
  goalReached: "You made the {1} tile.",
  keepGoing: "Keep going",
  over: "Game over",
  overAndWon: "You win! You made the {1} tile.",
  tryAgain: "Try again",
  dismiss: "Dismiss",
  notSaved: "This game isn't being saved: the browser's storage is blocked or full.",
  damagedSave: "The saved game was damaged. It has been set aside, and this is a new one.",
  newerSave: "The saved game is from a newer version of 2048, so it was left untouched.",
  notFiled: "The last game could not be put in the library. It will be tried again next time.",
  cannotStart: "The game could not start. It needs WebAssembly, which this page or browser blocks.",
};

export type Labels = typeof ENGLISH;
