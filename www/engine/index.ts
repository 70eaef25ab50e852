export { Coach } from "../coach/coach.js";
export type { Grade, Hint, HintOptions, Review, ReviewedMove } from "../coach/types.js";
export { Game, slide, type GameOptions } from "./game.js";
export { identify, type Identified } from "./text.js";
export type { Aid, Direction, Size } from "./types.js";
