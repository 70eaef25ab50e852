// Following a game on another device: a move, then the tile that appeared there.
// Each finished move goes into the player's own game, so it is saved and can be reviewed.
import type { Direction, Hint } from "../../element/index.js";
import { slide } from "../../engine/index.js";
import { game } from "../game.js";
import { actions, attempt, button, closeDialogs, openDialog, say, takeKeys } from "./dialogs.js";
import { Meter } from "./meter.js";
import { field, icon, make } from "./nodes.js";
import { displayBoard, positionText, shape } from "./stage.js";
import { PLAIN_SEARCH, capitalised, lossText, placeOf, sizeOf } from "./wording.js";

const WAYS: Direction[] = ["left", "up", "down", "right"];

class Follower {
  readonly board = displayBoard();
  readonly squares = make("div", {
    class: "squares gaps",
    role: "group",
    "aria-label": "Empty squares",
  });
  readonly prompt = make("p", { class: "place", role: "status", tabindex: -1 });
  readonly meter = new Meter();
  readonly ways = WAYS.map((way) => {
    const rating = make("small");
    const name = make("span", { class: "unseen" }, `${capitalised(way)} `);
    return {
      way,
      rating,
      control: button([icon("arrow"), name, rating], () => this.move(way), { class: way }),
    };
  });
  readonly values = ([2, 4] as const).map((value) =>
    button(`New tile ${value}`, () => this.choose(value)),
  );
  readonly hintsAlways = make("input", { type: "checkbox" });
  /** The move that waits for its new tile. */
  #pending: Direction | undefined;
  #value: 2 | 4 = 2;

  #slid(way: Direction): number[] | undefined {
    const { cells } = slide(game.cells, way, sizeOf(game));
    return cells.join() === game.cells.join() ? undefined : cells;
  }

  async show(): Promise<void> {
    const slid = this.#pending && this.#slid(this.#pending);
    const hadFocus = this.squares.contains(document.activeElement);
    const gap = (tile: number, square: number): HTMLElement =>
      tile
        ? make("span")
        : button([], () => this.#place(square), {
            "aria-label": capitalised(placeOf(square, game.columns)),
          });
    this.squares.replaceChildren(...(slid ?? []).map(gap));
    if (hadFocus) this.prompt.focus({ preventScroll: true });
    for (const { way, rating, control } of this.ways) {
      control.ariaDisabled = String(!this.#slid(way));
      control.ariaPressed = String(way === this.#pending);
      if (!slid) rating.textContent = "";
    }
    const next = game.over ? "No move is left." : "Make the move there, and here.";
    this.prompt.textContent = slid ? "Tap where the new tile appeared." : next;
    this.choose(2);
    await this.board.load(positionText(slid ?? game.cells, game.columns));
    if (!slid && this.hintsAlways.checked) await this.hint();
  }

  choose(value: 2 | 4): void {
    this.#value = value;
    this.values.forEach((each, at) => (each.ariaPressed = String(2 << at === value)));
  }

  /** Until its tile is placed, another direction replaces it. */
  async move(way: Direction): Promise<void> {
    if (!this.#slid(way)) return;
    this.#pending = way;
    await this.show();
  }

  #place(square: number): Promise<void> {
    if (this.#pending) game.follow(this.#pending, { square, value: this.#value });
    this.#pending = undefined;
    return this.show();
  }

  back(): Promise<void> {
    if (!this.#pending) game.undo();
    this.#pending = undefined;
    return this.show();
  }

  async hint(): Promise<void> {
    if (this.#pending) return say("Place the new tile first.");
    say("");
    const hint = await game.hint({ onProgress: this.meter.show }).finally(() => this.meter.hide());
    if (hint && !this.#pending && this.board.isConnected) this.#advise(hint);
  }

  #advise({ direction, losses }: Hint): void {
    this.board.point(direction);
    this.prompt.textContent = `The coach would move ${direction}.`;
    for (const { way, rating } of this.ways) {
      const loss = losses[way];
      rating.textContent = way === direction ? "Best" : loss === undefined ? "" : lossText(loss);
    }
  }
}

export function openFollower(): void {
  closeDialogs();
  const follower = new Follower();
  const { board, squares, prompt, meter, ways, values, hintsAlways } = follower;
  const holder = make("div", { class: "holder" }, board, squares);
  shape(holder, game.rows, game.columns);
  const side = make(
    "div",
    { class: "side" },
    prompt,
    make("div", { class: "actions ways" }, ...ways.map(({ control }) => control)),
    actions(...values),
    actions(
      button("Back", () => follower.back()),
      button("Hint", () => follower.hint(), { class: "primary" }),
    ),
    meter.element,
    field("Hint at every move", hintsAlways),
    sizeOf(game) !== "4x4" && make("small", {}, PLAIN_SEARCH),
  );
  const dialog = openDialog("Follow another game", make("div", { class: "viewer" }, holder, side));
  dialog.classList.add("large");
  const keys = new Map<string, () => unknown>(
    WAYS.map((way) => [`Arrow${capitalised(way)}`, () => follower.move(way)]),
  );
  if (game.getAttribute("letter-keys") !== "off") {
    for (const key of ["i", "?"]) keys.set(key, () => follower.hint());
    for (const value of [2, 4] as const) keys.set(String(value), () => follower.choose(value));
  }
  takeKeys(dialog, (key) => {
    const act = keys.get(key);
    if (act) attempt(act);
    return act !== undefined;
  });
  hintsAlways.addEventListener(
    "change",
    () => hintsAlways.checked && attempt(() => follower.hint()),
  );
  attempt(() => follower.show());
}
