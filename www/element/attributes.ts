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
  goal: { values: "text" },
  "move-limit": { values: "text" },
  "time-limit": { values: "text" },
  "storage-key": { values: "text" },
  locale: { values: "text" },
  input: { values: ["focus", "page"] },
  controls: { values: "text" },
  readonly: { values: "switch" },
  "no-restart": { values: "switch" },
  autoplay: { values: "switch" },
  fit: { values: "switch" },
  theme: { values: ["auto", "light", "dark"], forPlayers: true },
  palette: { values: ["classic", "prism"], forPlayers: true },
  numbers: { values: "switch", forPlayers: true },
  animation: { values: ["normal", "fast", "slow", "none"], forPlayers: true },
  sound: { values: "switch", forPlayers: true },
  "direction-buttons": { values: "switch", forPlayers: true },
  "letter-keys": { values: ["on", "off"], forPlayers: true },
  timer: { values: "switch", forPlayers: true },
  "autoplay-speed": { values: ["normal", "slow", "fast", "max"], forPlayers: true },
  warn: { values: "switch", forPlayers: true },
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
