import type { Calls, Reply } from "./worker.js";
// Inline, so that it starts from a blob: a worker's script cannot come from another origin.
import CoachWorker from "./worker.js?worker&inline";

/** Calls to the coach's worker, which answers them in order. */
export class Line {
  /** Resolves once the worker is listening. */
  readonly opened: Promise<unknown>;
  #worker = new CoachWorker({ name: "2048 coach" });
  #waiting: ((reply: Reply) => void)[] = [];
  #closedBy: string | undefined;

  constructor() {
    this.opened = this.#nextReply();
    this.#worker.onmessage = ({ data }: MessageEvent<Reply>) => this.#waiting.shift()?.(data);
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.close(event.message || "The coach's worker could not start.");
    };
  }

  get isClosed(): boolean {
    return this.#closedBy !== undefined;
  }

  call<Name extends keyof Calls>(
    name: Name,
    ...values: Parameters<Calls[Name]>
  ): Promise<ReturnType<Calls[Name]>> {
    if (this.isClosed) return Promise.reject(new Error(this.#closedBy));
    this.#worker.postMessage([name, values]);
    return this.#nextReply() as Promise<ReturnType<Calls[Name]>>;
  }

  close(reason: string): void {
    this.#closedBy ??= reason;
    this.#worker.terminate();
    for (const settle of this.#waiting.splice(0)) settle({ error: reason });
  }

  #nextReply(): Promise<unknown> {
    return new Promise((resolve, reject) =>
      this.#waiting.push((reply) =>
        "error" in reply ? reject(new Error(reply.error)) : resolve(reply.result),
      ),
    );
  }
}
