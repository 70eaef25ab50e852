/** The element's words for daily games, sprints and challenges. They load after the first tile. */
export const KINDS = {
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
