/** The element's words for the coach. They load with those of layers.ts, but mini.js has none. */
export const COACH = {
  // Why a hint's move is good. Each has two short lines on a phone.
  hintOnlyMove: "This is the only move that you have.",
  hintTakeCorner: "This move puts your largest tile in a corner.",
  hintLeaveCorner: "For once, leaving the corner pays off. Hold a corner again soon.",
  hintJoin: "This move joins the marked tiles, and makes room.",
  hintFillEdge: "This move fills the gap in your line of large tiles.",
  hintLineUp: "This move puts equal tiles side by side, ready to join.",
  hintKeepCorner: "This move keeps your largest tile in its corner.",
  hintOutlook: "No simple rule decides here. This move has the best odds.",
  // What is wrong with a move, in a warning, a review or a lesson.
  reasonCorner: "This move takes your largest tile out of its corner.",
  reasonStray: "This move misses a chance to get your largest tile into a corner.",
  reasonExposed: "After this move, a new tile could force you out of your corner.",
  reasonGap: "This move leaves a gap in your line of large tiles.",
  reasonOrder: "This move breaks your chain of tiles from large to small.",
  reasonTrapped: "This move traps a small tile among larger ones.",
  reasonMerge: "This move misses a chance to join the marked tiles.",
  reasonRisk: "After this move, you could soon run out of room.",
  warningAgain: "Repeat the move to play it anyway.",
  // After a mistake that was played before its warning.
  lastWasMistake: "Your last move was a mistake.",
  earlierWasMistake: "One of your last moves was a mistake.",
  undoMistake: "Take the mistake back",
  warningsLoading: "No warnings until the coach loads",
  compareMoves: "Compare moves",
  lossAbout: "−10% means: expect a tenth fewer points after that move.",
  loss: "−{1}.{2}%",
  /** On a move that is not the coach's, and does no harm. */
  noLoss: "Good",
  /** On one that does harm, where there is no figure for it. */
  someLoss: "Worse",
  plainSearch: "A rougher hint on this size",
  slower: "Slower",
  faster: "Faster",
  speedSlow: "Speed: slow",
  speedNormal: "Speed: normal",
  speedFast: "Speed: fast",
  speedMax: "Speed: max",
  coachBlocked: "The coach can't run here: this page or browser blocks its worker.",
  coachLoading: "Loading the coach",
  /** "Hint" and the move. */
  saidHint: "{1}: {2}.",
  /** Another move and its loss. */
  saidLoss: "{1}: {2}.",
};
