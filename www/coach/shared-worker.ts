// The page's one coach. Its worker starts for the first element that asks, and ends with the last.
import { wasmBytes } from "#coach";
import { keepNetwork, keptNetwork, loadWeights } from "#weights";
import { transfer, wrap, type Remote } from "comlink";
import { withCode } from "../engine/errors.js";
import { keepErrorCodes } from "./worker-errors.js";
import type { CoachCalls } from "./worker.js";
// Inline, so that it starts from a blob: a worker's script cannot come from another origin.
import InlineWorker from "./worker.js?worker&inline";

type ProgressListener = (done: number) => void;

keepErrorCodes();

const blocked = (cause: unknown): Error =>
  withCode(
    new Error("The coach can't run here: this page or browser blocks its worker.", { cause }),
    "coach-blocked",
  );

const failed = (cause: unknown): Error =>
  withCode(new Error("The coach's download failed or was damaged.", { cause }), "coach-failed");

export class CoachWorker {
  isReady = false;
  closedBy: Error | undefined;
  #worker: Worker;
  #coach: Remote<CoachCalls>;
  #starting: Promise<void> | undefined;
  #loading: Promise<void> | undefined;
  #listeners = new Set<ProgressListener>();
  /** Comlink would wait for ever on a worker that has ended. */
  #waiting = new Set<(error: Error) => void>();

  constructor() {
    try {
      this.#worker = new InlineWorker({ name: "2048 coach" });
    } catch (cause) {
      throw blocked(cause);
    }
    this.#coach = wrap<CoachCalls>(this.#worker);
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.close(blocked(event.message));
    };
  }

  /** Starts the coach's wasm, which is enough for calls that need no weights. */
  start(): Promise<void> {
    return (this.#starting ??= this.#start());
  }

  async #start(): Promise<void> {
    // A call that came before the worker's first message might be lost.
    const listening = this.call(() => new Promise((resolve) => (this.#worker.onmessage = resolve)));
    const downloading = wasmBytes().catch((cause: unknown) => {
      throw this.close(failed(cause));
    });
    try {
      const [wasm] = await Promise.all([downloading, listening]);
      await this.call((coach) => coach.start(wasm));
    } catch (cause) {
      throw this.close(blocked(cause));
    }
  }

  /** Loads the weights too. `listener` hears how their download goes, if there is one. */
  async ready(listener: ProgressListener): Promise<void> {
    this.#listeners.add(listener);
    try {
      await (this.#loading ??= this.#load());
    } finally {
      this.#listeners.delete(listener);
    }
  }

  async #load(): Promise<void> {
    const [kept] = await Promise.all([keptNetwork(), this.start()]);
    try {
      const isRead =
        kept && (await this.call((coach) => coach.readNetwork(transfer(kept, [kept.buffer]))));
      if (!isRead) await this.#unpack();
    } catch (cause) {
      throw this.close(failed(cause));
    }
    this.isReady = !this.closedBy;
  }

  async #unpack(): Promise<void> {
    const network = await loadWeights(
      (file) => this.call((coach) => coach.readWeights(file)),
      (done) => this.#listeners.forEach((listener) => listener(done)),
    );
    void keepNetwork(network);
  }

  call<T>(ask: (coach: Remote<CoachCalls>) => Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      if (this.closedBy) return reject(this.closedBy);
      this.#waiting.add(reject);
      ask(this.#coach)
        .then(resolve, reject)
        .finally(() => this.#waiting.delete(reject));
    });
  }

  /** Gives the first reason that it was closed for. */
  close(reason: Error): Error {
    const first = (this.closedBy ??= reason);
    this.isReady = false;
    this.#worker.terminate();
    this.#waiting.forEach((reject) => reject(first));
    return first;
  }
}

const clients = new Set<object>();
let shared: CoachWorker | undefined;

export function useWorker(client: object): CoachWorker {
  if (!shared || shared.closedBy) shared = new CoachWorker();
  clients.add(client);
  return shared;
}

export function releaseWorker(client: object): void {
  if (!clients.delete(client) || clients.size > 0) return;
  shared?.close(withCode(new Error("The game has left the page."), "left-page"));
  shared = undefined;
}
