// The element's attributes. A row here gives the attribute and its property and, if it is
// `forPlayers`, a saved control in the site's settings, in this order.

interface Attribute {
  /** What it can hold: any text, on or off, or one of a list whose first is the default. */
  values: "text" | "switch" | readonly string[];
  forPlayers?: true;
}

export const ATTRIBUTES = {
  size: { values: "text" },
  seed: { values: "text" },
  "storage-key": { values: "text" },
  locale: { values: "text" },
  input: { values: ["focus", "page"] },
  controls: { values: "text" },
  readonly: { values: "switch" },
  autoplay: { values: "switch" },
  fit: { values: "switch" },
  theme: { values: ["auto", "light", "dark"], forPlayers: true },
  palette: { values: ["classic", "prism"], forPlayers: true },
  numbers: { values: "switch", forPlayers: true },
  animation: { values: ["normal", "fast", "slow", "none"], forPlayers: true },
  "direction-buttons": { values: "switch", forPlayers: true },
  "letter-keys": { values: ["on", "off"], forPlayers: true },
  timer: { values: "switch", forPlayers: true },
  "autoplay-speed": { values: ["normal", "slow", "fast", "max"], forPlayers: true },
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

const named = (isSwitch: boolean): string[] =>
  Object.entries<Attribute>(ATTRIBUTES)
    .filter(([, { values }]) => (values === "switch") === isSwitch)
    .map(([name]) => name);
export const [VALUED, SWITCHES] = [named(false), named(true)];
