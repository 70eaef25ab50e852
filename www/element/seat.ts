import { Fact, RawReplay, RawTable, start } from "#board";
import css from "../../style.scss?inline";
import { Bell } from "./coach/bell.js";
import { messageOf, send } from "./events.js";
import { ENGLISH, type Labels } from "./labels.js";
import { Door, type Owner } from "./library/door.js";
import { DEFAULT_KEY, claimKey, moveIn, releaseKey } from "./storage-key.js";

let sheet: CSSStyleSheet | undefined;

/** An element's hold on its wasm board: opened when it joins a page, freed when it leaves. */
export class Seat {
  table: RawTable | undefined;
  bell: Bell | undefined;
  labels: Labels = ENGLISH;
  ready!: Promise<void>;
  readonly door = new Door(() => this.ready.then(() => this.#owner));

  #host: HTMLElement;
  #root: ShadowRoot;
  #key = "";
  #ticker: number | undefined;
  /** Settles `ready`. It is there only while nothing has begun to open the board. */
  #settle: ((opening: Promise<void>) => void) | undefined;
  /** The game of an element with no storage, kept while it is off the page. */
  #parked: string | undefined;

  constructor(host: HTMLElement) {
    this.#host = host;
    this.#root = host.attachShadow({ mode: "open", delegatesFocus: true });
    if (!sheet) (sheet = new CSSStyleSheet()).replaceSync(css);
    this.#root.adoptedStyleSheets = [sheet];
    this.#wait();
  }

  #wait(): void {
    this.ready = new Promise((resolve) => (this.#settle = resolve));
    // A failure is also shown and sent as an event, so nobody has to be awaiting this.
    this.ready.catch(() => {});
  }

  arrive(): void {
    this.#settle?.(this.#open());
    this.#settle = undefined;
  }

  /** A framework that moves an element puts it back before this looks. */
  leave(): void {
    queueMicrotask(() => {
      if (this.#host.isConnected || !this.table) return;
      if (!this.#key) this.#parked = this.table.entries();
      this.bell?.close();
      this.table.free();
      this.table = this.bell = undefined;
      this.#keepTime();
      releaseKey(this.#host);
      this.#host.removeAttribute("data-ready");
      this.#wait();
    });
  }

  async #open(): Promise<void> {
    try {
      await start();
      if ((this.#attribute("storage-key") ?? DEFAULT_KEY) === DEFAULT_KEY) await moveIn();
    } catch (cause) {
      const note = Object.assign(document.createElement("p"), {
        className: "failure",
        role: "alert",
      });
      this.#root.replaceChildren(Object.assign(note, { textContent: this.labels.cannotStart }));
      this.#fail(this.labels.cannotStart);
      throw new Error(this.labels.cannotStart, { cause });
    }
    if (!this.#host.isConnected) {
      this.#wait();
      return this.ready;
    }
    this.#key = claimKey(this.#host);
    const table = (this.table = RawTable.open(
      this.#root,
      this.#key,
      ...this.#wanted(),
      this.#hear,
    ));
    this.bell = new Bell(this.#host, table, () => this.labels);
    this.#host.toggleAttribute("data-ready", true);
    if (this.#parked && !this.#key) table.unpark(RawReplay.read(this.#parked));
    this.#parked = undefined;
    this.#keepTime();
    table.configure(this.labels);
    this.bell?.tell("attribute");
    // Games that a closed tab left on their way to the library. Nothing waits for them.
    setTimeout(() => this.table?.sweep());
  }

  follow(attribute: string, hasChanged: boolean): void {
    // Play can leave the size that the attribute names, so setting it again is a request too.
    if (!hasChanged && attribute !== "size") return;
    const isGame = ["size", "seed", "storage-key"].includes(attribute);
    if (isGame && hasChanged) this.#parked = undefined;
    if (!this.table) return;
    if (attribute === "timer") this.#keepTime();
    if (!isGame) {
      this.table.configure(this.labels);
      return this.bell?.tell("attribute");
    }
    if (attribute === "storage-key") {
      this.table.reopen((this.#key = claimKey(this.#host)), this.#wanted()[0]);
      return this.table.sweep();
    }
    try {
      // A change of seed stays on the size in play. A removed size is the default again.
      const size = attribute === "size" ? (this.#attribute("size") ?? "4") : undefined;
      this.table.switch(size, attribute === "seed" ? this.#attribute("seed") : this.#wanted()[1]);
    } catch (error) {
      this.#fail(messageOf(error));
    }
  }

  #keepTime(): void {
    clearInterval(this.#ticker);
    if (this.table && this.#host.hasAttribute("timer"))
      this.#ticker = setInterval(() => this.table?.tick(), 250);
  }

  /** The size and seed attributes. A bad one is reported, and then counts as absent. */
  #wanted(): [string | undefined, string | undefined] {
    const checked = (size?: string, seed?: string) => {
      try {
        RawTable.check(size, seed);
        return size ?? seed;
      } catch (error) {
        return void this.#fail(messageOf(error));
      }
    };
    return [checked(this.#attribute("size")), checked(undefined, this.#attribute("seed"))];
  }

  #attribute(name: string): string | undefined {
    return this.#host.getAttribute(name) ?? undefined;
  }

  get #owner(): Owner {
    const key = this.#key;
    return { key, table: () => (key === this.#key ? this.table : undefined) };
  }

  #fail(message: string): void {
    send(this.#host, "game-error", { score: this.table?.fact(Fact.Score) ?? 0, message });
  }

  #hear = (type: string, detail: { entry?: string }): void => {
    const { entry } = detail;
    if (!entry) {
      const isEvent = type.startsWith("game-");
      if (isEvent) send(this.#host, type, detail);
      return this.bell?.tell(type, !isEvent);
    }
    this.door
      .enter(this.#owner, (shelves) => shelves.file(entry))
      .catch(() => this.table?.warn("notFiled"));
  };
}
