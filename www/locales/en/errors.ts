/** What a player is told of an error, by its `code`. The placeholders are its `details`. */
export const ERRORS = {
  unexpected: "Something went wrong. Please try again.",
};
