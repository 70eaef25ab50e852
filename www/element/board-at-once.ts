// load-board.ts for mini.js, which has the board's script from the start.
import { start } from "#board";
import { LiveGame } from "./live-game.js";

export const loadBoard = (): Promise<typeof LiveGame> => start().then(() => LiveGame);
