// Turning a language's words into text: placeholders, plurals and numbers.

/** A message's forms for each plural category. `by` names the value that picks one: `count` if absent. */
export type Plural = { [Category in Intl.LDMLPluralRule]?: string } & {
  other: string;
  by?: string;
};

/** Whole phrases, in which `{name}` stands for a value. */
export type Message = string | Plural;

/** A number is written as the language writes it. Give one as text to keep its plain digits. */
export type Values = Readonly<Record<string, string | number | undefined>>;

/** What another language gives in place of these English words. */
export type Translated<English> = Record<keyof English, Message>;

/** The tag to format numbers and dates with. Every language has the tiles' digits, 0 to 9. */
export const withTileDigits = (tag: string): string => `${tag}-u-nu-latn`;

export class Messages<Name extends string> {
  // Made on first use: the first `Intl` object costs a page several milliseconds.
  #numbers: Intl.NumberFormat | undefined;
  #plurals: Intl.PluralRules | undefined;

  constructor(
    readonly language: string,
    readonly words: Readonly<Record<Name, Message>>,
    private readonly numberStyle?: Intl.NumberFormatOptions,
  ) {}

  text(name: Name, values: Values = {}): string {
    return this.#form(this.words[name], values).replace(/\{(\w+)\}/g, (whole, key: string) => {
      const value = values[key] ?? whole;
      return typeof value === "number" ? this.number(value) : value;
    });
  }

  number(value: number): string {
    this.#numbers ??= new Intl.NumberFormat(withTileDigits(this.language), this.numberStyle);
    return this.#numbers.format(value);
  }

  #form(message: Message, values: Values): string {
    if (typeof message === "string") return message;
    this.#plurals ??= new Intl.PluralRules(this.language);
    return message[this.#plurals.select(Number(values[message.by ?? "count"]))] ?? message.other;
  }
}
