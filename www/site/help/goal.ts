import { Game } from "game-2048-element/engine";
import { sizeOf, type Dimensions } from "../sizes.js";

/** The tile that wins on a board of this size: the smallest whose making the engine calls a win. */
export function goalOf(board: Dimensions): number {
  for (let half = 2; ; half *= 2) {
    const cells = Array<number>(board.rows * board.columns)
      .fill(0)
      .fill(half, 0, 2);
    const trial = new Game({ cells, size: sizeOf(board) });
    trial.move("left");
    const { won } = trial;
    trial.free();
    if (won) return half * 2;
  }
}
