import type { LabelSet } from "../labels.js";

/** The view's fixed words. Each says how to write itself, and all are written again together. */
export class Captions {
  #writers: ((labels: LabelSet) => void)[] = [];

  constructor(public labels: LabelSet) {}

  add(write: (labels: LabelSet) => void): void {
    this.#writers.push(write);
  }

  text(words: (labels: LabelSet) => string): Text {
    const node = new Text();
    this.add((labels) => (node.data = words(labels)));
    return node;
  }

  write(): void {
    for (const write of this.#writers) write(this.labels);
  }
}
