// Gives a host's colours inks that can be read on them. CSS alone could not: the oldest browsers
// lack relative colours, and a tile may be a gradient.
import { colouredTiles } from "../tiles.js";
import { blend, grey, isReadable, readableAgainst, toCss, type Colour } from "./contrast.js";
import { div } from "./nodes.js";

const INKS = [grey(0.11)];
const MUTED_INKS = [grey(0.28), grey(0.85), ...INKS];
const PANELS = [grey(0.94), grey(0.17)];
/** A colour, as a computed style writes it. */
const COLOUR = /\b(rgba?|color|(ok)?l(ab|ch))\([^()]*\)/g;

const hook = (name: string): string => `--game-2048-${name}`;

export class HostInks {
  readonly element = div("probes");
  #converter = this.element.appendChild(div("converter"));
  #tiles = colouredTiles().map((value) => `tile-${value}`);
  #probes = new Map<string, HTMLElement>();
  #observer = new ResizeObserver(() => this.#update());

  /** The inks are set on `game`. The probes must lie outside it, to see only what the host set. */
  constructor(private readonly game: HTMLElement) {
    for (const name of [...this.#tiles, "accent"]) this.#addProbe(hook(name), hook(`${name}-text`));
    this.#addProbe(hook("panel"), hook("muted-text"));
    this.#addProbe("--panel", hook("text"));
    this.#addProbe("--square", "--text");
    // A probe's transition is the only news that a custom property has changed.
    let frame = 0;
    this.element.addEventListener("transitionend", () => {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(() => this.#update());
    });
    // It reports before the first paint, and whenever a hidden game is shown.
    this.#observer.observe(this.element);
  }

  close(): void {
    this.#observer.disconnect();
  }

  #addProbe(fill: string, ink: string): void {
    const probe = this.element.appendChild(div("probe"));
    probe.style.background = `var(${fill}, none)`;
    probe.style.color = `var(${ink}, transparent)`;
    this.#probes.set(fill, probe);
  }

  /** The browser converts from whatever space the host wrote it in. */
  #parse(css: string): Colour {
    this.#converter.style.color = `color-mix(in srgb, ${css}, ${css})`;
    const { color } = getComputedStyle(this.#converter);
    // An older browser may answer with rgb() in place of color(srgb).
    const full = color.startsWith("rgb") ? 255 : 1;
    const numbers = color.match(/-?[\d.]+(e-?\d+)?/g) ?? [];
    const [red = 0, green = 0, blue = 0, opacity = 1] = numbers.map((each, at) =>
      Math.min(1, Math.max(0, Number(each) / (at < 3 ? full : 1))),
    );
    return [red, green, blue, opacity];
  }

  /** A fill's colour, or its gradient's. None if it is a picture, whose colours are unknown. */
  #coloursOf(fill: string): Colour[] {
    const { backgroundColor, backgroundImage } = getComputedStyle(this.#probes.get(fill)!);
    const base = this.#parse(backgroundColor);
    if (backgroundImage.includes("url(")) return base[3] ? [base] : [];
    const stops = backgroundImage.match(COLOUR)?.map((stop) => this.#parse(stop));
    return stops?.map((stop) => (base[3] ? blend(stop, base) : stop)) ?? [base];
  }

  #choose(): Record<string, Colour> {
    const style = getComputedStyle(this.element);
    const given = (name: string): string => style.getPropertyValue(hook(name)).trim();
    const chosen: Record<string, Colour> = {};
    const inkFor = (property: string, fills: Colour[], inks = INKS): void => {
      if (fills.length) chosen[property] = readableAgainst(fills, inks);
    };
    // The page shows through a faint fill, and its colour is unknown.
    const solid = (name: string): Colour[] =>
      given(name) ? this.#coloursOf(hook(name)).filter((colour) => colour[3] > 0.5) : [];

    for (const tile of this.#tiles.filter((tile) => given(tile) && !given(`${tile}-text`))) {
      const [square = grey(0.5)] = this.#coloursOf("--square");
      const fills = this.#coloursOf(hook(tile)).map((colour) => blend(colour, square));
      inkFor(hook(`${tile}-text`), fills);
    }
    if (!given("accent-text")) inkFor("--on-accent", solid("accent"));

    let panel = solid("panel");
    // A host that sets only the text's colour cannot know which theme's panel it will lie on.
    if (given("text") && !given("panel")) {
      const text = this.#parse(getComputedStyle(this.#probes.get("--panel")!).color);
      if (!isReadable(text, this.#coloursOf("--panel"))) {
        const fill = readableAgainst([text], PANELS);
        for (const name of ["--panel", "--card", "--backing"]) chosen[name] = fill;
        panel = [fill];
      }
    }
    if (!given("text")) inkFor("--text", panel);
    if (!given("muted-text")) inkFor("--muted", panel, MUTED_INKS);
    return chosen;
  }

  #update(): void {
    const chosen = Object.entries(this.#choose());
    this.game.style.cssText = chosen.map(([name, colour]) => `${name}:${toCss(colour)}`).join(";");
  }
}
