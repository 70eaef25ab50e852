export { Game, slide, type GameOptions } from "./game.js";
export type { Aid, Direction, Size } from "./types.js";
