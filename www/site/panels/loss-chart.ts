import type { ReviewedMove } from "../../element/index.js";
import { draw } from "./nodes.js";

const MOST_BARS = 120;
/** Heights go by the square root, so that a blunder does not flatten the rest. */
const heightOf = (loss: number): number => 10 * Math.sqrt(Math.min(loss, 100));

/** The loss along a game. Each bar is the costliest move of its stretch, and a tap goes there. */
export class LossChart {
  readonly element: SVGElement;
  #cursor = draw("line", { y1: 0, y2: "100%" });
  #length: number;

  constructor(moves: ReviewedMove[], goTo: (index: number) => void) {
    this.#length = moves.length;
    const count = Math.min(moves.length, MOST_BARS);
    const costliest: number[] = [];
    const lossAt = (index = -1): number => moves[index]?.loss ?? -1;
    for (let index = 0; index < moves.length; index++) {
      const bar = Math.floor((index * count) / moves.length);
      if (lossAt(index) > lossAt(costliest[bar])) costliest[bar] = index;
    }
    const tallest = heightOf(Math.max(10, ...costliest.map((index) => lossAt(index))));
    const bars = costliest.map((index, bar) => {
      const height = Math.max(2, (100 * heightOf(lossAt(index))) / tallest);
      const [x, width] = [`${(100 * bar) / count}%`, `${80 / count}%`];
      return draw("rect", {
        class: moves[index]?.grade,
        x,
        width,
        y: `${100 - height}%`,
        height: `${height}%`,
      });
    });
    const about = { class: "losses", role: "img", "aria-label": "The loss along the game" };
    this.element = draw("svg", about, ...bars, this.#cursor);
    this.element.addEventListener("click", ({ clientX }) => {
      const { left, width } = this.element.getBoundingClientRect();
      goTo(costliest[Math.floor(((clientX - left) / width) * count)] ?? 0);
    });
  }

  mark(index: number): void {
    const x = `${(100 * Math.min(index + 0.4, this.#length)) / this.#length}%`;
    for (const end of ["x1", "x2"]) this.#cursor.setAttribute(end, x);
  }
}
