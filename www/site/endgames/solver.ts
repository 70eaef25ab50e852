import { signal } from "@preact/signals";
import { proxy, wrap, type Remote } from "comlink";
import type { Chances } from "game-2048-element/engine";
import type { SolverCalls } from "./solver-thread.js";

/** Solves an endgame in a worker, so that play need not wait for it. */
export class Solver {
  readonly status = signal<"stopped" | "solving" | "solved" | "failed">("stopped");
  /** From 0 to 1. */
  readonly done = signal(0);
  #worker: Worker | undefined;
  #thread: Remote<SolverCalls> | undefined;

  constructor(
    private readonly cells: number[],
    private readonly tile: number,
  ) {}

  start(): void {
    const worker = new Worker(new URL("./solver-thread.ts", import.meta.url), { type: "module" });
    [this.#worker, this.#thread] = [worker, wrap<SolverCalls>(worker)];
    [this.status.value, this.done.value] = ["solving", 0];
    const fail = (): void => this.stop("failed");
    worker.onerror = fail;
    const report = proxy((done: number) => void (this.done.value = done));
    this.#thread
      .solve(this.cells, this.tile, report)
      .then(() => (this.status.value = "solved"), fail);
  }

  stop(status: "stopped" | "failed" = "stopped"): void {
    this.#worker?.terminate();
    this.status.value = status;
  }

  /** Only once it is solved. */
  async chances(cells: number[]): Promise<Chances> {
    return (await this.#thread?.chances(cells)) ?? {};
  }
}
