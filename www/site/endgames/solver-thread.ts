// The thread that solves one endgame. Ending it cancels the work, and frees its memory.
import { expose } from "comlink";
import { Endgame, init, type Chances } from "game-2048-element/engine";

let solved: Endgame | undefined;

const calls = {
  async solve(cells: number[], tile: number, report: (done: number) => void): Promise<void> {
    await init();
    let told = 0;
    const onProgress = (done: number): void => void (done > told + 0.02 && report((told = done)));
    solved = new Endgame(cells, tile, { onProgress });
  },

  chances: (cells: number[]): Chances => solved?.chances(cells) ?? {},
};

export type SolverCalls = typeof calls;

expose(calls);
