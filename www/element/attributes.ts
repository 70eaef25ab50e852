// The element's attributes. A row here gives the attribute and its property and, if it is
// `forPlayers`, a saved control in the site's settings, in this order. Editors show its comment.

interface Attribute {
  /** What it can hold: any text, on or off, or one of a list whose first is the default. */
  values: "text" | "switch" | readonly string[];
  forPlayers?: true;
}

/** The storage key of an element that names none. */
export const DEFAULT_KEY = "game-2048";

export const ATTRIBUTES = {
  /** The board's shape, rows first. */
  size: { values: "text" },
  /** Which tiles come. */
  seed: { values: "text" },
  /** The winning tile, from 4 to the largest that the board can hold. */
  goal: { values: "text" },
  /** The number of moves at which the game ends. */
  "move-limit": { values: "text" },
  /** The seconds from the first move to the end. */
  "time-limit": { values: "text" },
  /** The name under which games are saved. */
  "storage-key": { values: "text" },
  /** The language. */
  locale: { values: "text" },
  /** Where keys and swipes are taken from. */
  input: { values: ["focus", "page", "tap"] },
  /** What is shown around the board. */
  controls: { values: "text" },
  /** Ignores the player. */
  readonly: { values: "switch" },
  /** Leaves the player no way to start a new game. */
  "no-restart": { values: "switch" },
  /** Celebrates a win on the board alone. */
  "no-win-card": { values: "switch" },
  /** Lets the coach play. */
  autoplay: { values: "switch" },
  /** Fits the game's height as well as its width. */
  fit: { values: "switch" },
  /** Light or dark colours. */
  theme: { values: ["auto", "light", "dark"], forPlayers: true },
  /** Prism shows colours and a legend in place of numbers. */
  palette: { values: ["classic", "prism"], forPlayers: true },
  /** Shows numbers on prism tiles. */
  numbers: { values: "switch", forPlayers: true },
  /** The speed; always `none` for a player who prefers reduced motion. */
  animation: { values: ["normal", "fast", "slow", "none"], forPlayers: true },
  /** Plays a synthesised note for each move. */
  sound: { values: "switch", forPlayers: true },
  /** Gives a tick for each join, where the device can vibrate. */
  vibration: { values: "switch", forPlayers: true },
  /** Adds four buttons that move. */
  "direction-buttons": { values: "switch", forPlayers: true },
  /** Whether letters are commands. */
  "letter-keys": { values: ["on", "off"], forPlayers: true },
  /** Shows the time played and the move count. */
  timer: { values: "switch", forPlayers: true },
  /** About 4, 1.4 or 16 moves a second, or as fast as it can think. */
  "autoplay-speed": { values: ["normal", "slow", "fast", "max"], forPlayers: true },
  /** Has the coach hold mistakes back. */
  warn: { values: "switch", forPlayers: true },
  /** Takes undo, hints, warnings and autoplay from the player. */
  strict: { values: "switch", forPlayers: true },
} as const satisfies Record<string, Attribute>;

type Table = typeof ATTRIBUTES;
export type AttributeName = keyof Table;

/** An attribute that suits a player's settings screen. */
export type Setting = {
  [Name in AttributeName]: Table[Name] extends { forPlayers: true }
    ? { attribute: Name; values: Table[Name]["values"] }
    : never;
}[AttributeName];

/** The attributes that a player may want to choose, each with its values. */
export const SETTINGS = Object.entries<Attribute>(ATTRIBUTES)
  .filter(([, { forPlayers }]) => forPlayers)
  .map(([attribute, { values }]) => ({ attribute, values })) as readonly Setting[];

export const ATTRIBUTE_NAMES = Object.keys(ATTRIBUTES) as AttributeName[];

type ValueOf<Values> = Values extends "switch"
  ? boolean
  : Values extends readonly (infer Choice)[]
    ? Choice
    : string | undefined;

type Numeric = "size" | "seed" | "goal" | "move-limit" | "time-limit";

export type CamelCase<Name> = Name extends `${infer First}-${infer Rest}`
  ? `${First}${Capitalize<CamelCase<Rest> & string>}`
  : Name;

/** The element's property for each attribute. */
export type AttributeProperties = {
  -readonly [Name in AttributeName as CamelCase<Name>]: Name extends Numeric
    ? string | number | undefined
    : ValueOf<Table[Name]["values"]>;
};

/** What can be given for each attribute, under its own name or its property's. */
export type AttributeInputs = {
  -readonly [Name in AttributeName as Name | CamelCase<Name>]?:
    | AttributeProperties[CamelCase<Name>]
    | (Table[Name]["values"] extends "switch" ? "" | "true" | "false" : never)
    | null;
};

export type Host = HTMLElement & AttributeProperties;

export const storageKeyOf = (host: Host): string => host.storageKey ?? DEFAULT_KEY;

export const propertyName = (name: AttributeName): string =>
  name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());

/** A switch is on when present, unless it says `"false"`. A value not in its list is the default. */
export function readAttribute<Name extends AttributeName>(
  host: Element,
  name: Name,
): ValueOf<Table[Name]["values"]>;
export function readAttribute(host: Element, name: AttributeName): string | boolean | undefined {
  const [{ values }, text]: [Attribute, string | null] = [
    ATTRIBUTES[name],
    host.getAttribute(name),
  ];
  if (values === "switch") return text !== null && text !== "false";
  if (values === "text") return text ?? undefined;
  return values.find((value) => value === text) ?? values[0];
}

/** `""` turns a switch on, as it does in HTML. */
export function writeAttribute(
  host: Element,
  name: AttributeName,
  value: string | number | boolean | null | undefined,
): void {
  if (ATTRIBUTES[name].values === "switch") {
    const isOn = value === "" || (Boolean(value) && value !== "false");
    if (isOn) host.setAttribute(name, "");
    else host.removeAttribute(name);
  } else if (value === null || value === undefined) host.removeAttribute(name);
  else host.setAttribute(name, String(value));
}
