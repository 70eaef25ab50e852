/** The words of the page around the board. */
export const SITE = {};
