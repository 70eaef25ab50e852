import type { Game2048Element } from "../../element/index.js";
import { iconButton } from "./dialogs.js";
import { dropdown, icon, make } from "./nodes.js";

const SPEEDS = [1, 2, 4, 8, 16, 64, 256];
const MOVES_A_SECOND = 2;
const FASTEST_STEP_MS = 30;

/** A replay's controls: play, pause, step, speed and the slider. */
export class Transport {
  readonly element: HTMLElement;
  #board: Game2048Element;
  #slider: HTMLInputElement;
  #toggle = iconButton("play", "Play", () => (this.#timer ? this.pause() : this.#play()));
  #speed = 2;
  #timer: number | undefined;

  constructor(board: Game2048Element) {
    this.#board = board;
    const range = { type: "range", min: board.firstMove, max: board.length, "aria-label": "Move" };
    this.#slider = make("input", range);
    this.#slider.addEventListener("input", () => this.goTo(this.#slider.valueAsNumber));
    board.addEventListener("game-change", () => (this.#slider.valueAsNumber = board.moves));
    const speeds = dropdown(
      SPEEDS.map((speed) => [String(speed), `${speed}×`]),
      "2",
      (speed) => (this.#speed = Number(speed)),
    );
    speeds.ariaLabel = "Speed";
    const steps = [
      iconButton("back", "Step back", () => this.step(-1)),
      this.#toggle,
      iconButton("forward", "Step forward", () => this.step(1)),
    ];
    this.element = make("div", { class: "transport" }, this.#slider, ...steps, speeds);
  }

  goTo(move: number): void {
    this.pause();
    this.#advanceTo(move);
  }

  step(by: number): void {
    this.goTo(this.#board.moves + by);
  }

  /** One move forward slides. Any other jump is painted once. */
  #advanceTo(move: number): void {
    const board = this.#board;
    if (move === board.moves + 1) board.redo();
    else board.seek(Math.max(board.firstMove, Math.min(move, board.length)));
  }

  #play(): void {
    if (!this.#board.canRedo) this.#board.seek(this.#board.firstMove);
    this.#label("pause", "Pause");
    const step = (): void => {
      const gap = 1000 / (this.#speed * MOVES_A_SECOND);
      const moves = Math.ceil(FASTEST_STEP_MS / gap);
      this.#advanceTo(this.#board.moves + moves);
      if (this.#board.canRedo) this.#timer = setTimeout(step, gap * moves);
      else this.pause();
    };
    step();
  }

  pause(): void {
    if (this.#toggle.title !== "Play") this.#label("play", "Play");
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  #label(name: "play" | "pause", label: string): void {
    this.#toggle.replaceChildren(icon(name));
    this.#toggle.title = this.#toggle.ariaLabel = label;
  }
}
