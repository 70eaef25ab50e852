import { valueOfRank } from "#board";

/** As many as styles/_tiles.scss colours, which is all that a 4×4 board can hold. */
const COLOURED_RANKS = 17;

/** Smallest first. The board's wasm must have started. */
export const colouredTiles = (): number[] =>
  Array.from({ length: COLOURED_RANKS }, (_, at) => valueOfRank(at + 1));
