// Which of some colours can be read on others, by WCAG's measure.

/** Red, green, blue and opacity, from 0 to 1. */
export type Colour = readonly [number, number, number, number];

const READABLE = 4.5;

export const grey = (level: number): Colour => [level, level, level, 1];

export const toCss = (colour: Colour): string =>
  `rgb(${colour
    .slice(0, 3)
    .map((channel) => Math.round(channel * 255))
    .join(" ")})`;

/** What is seen where `top` lies on `under`. */
export function blend(top: Colour, under: Colour): Colour {
  const mix = (at: 0 | 1 | 2): number => top[at] * top[3] + under[at] * (1 - top[3]);
  return [mix(0), mix(1), mix(2), 1];
}

function luminance([red, green, blue]: Colour): number {
  const linear = (value: number): number =>
    value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
  return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue) + 0.05;
}

function leastContrast(colour: Colour, others: Colour[]): number {
  const ratios = others.map((other) => luminance(colour) / luminance(other));
  return Math.min(...ratios.map((ratio) => Math.max(ratio, 1 / ratio)));
}

export const isReadable = (colour: Colour, others: Colour[]): boolean =>
  leastContrast(colour, others) >= READABLE;

/** The first choice that is readable against all of `others`, or else the better of black and white. */
export function readableAgainst(others: Colour[], choices: Colour[]): Colour {
  const [black, white] = [grey(0), grey(1)];
  const best = leastContrast(black, others) > leastContrast(white, others) ? black : white;
  return choices.find((choice) => isReadable(choice, others)) ?? best;
}
