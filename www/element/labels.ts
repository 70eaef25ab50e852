import { BOARD } from "../locales/en/board.js";

export const ENGLISH = BOARD;
export type Labels = typeof BOARD;
