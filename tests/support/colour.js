/** A computed `rgb()` colour's channels, in linear light. */
export function linear(css) {
  const channels = css
    .match(/[\d.]+/g)
    .slice(0, 3)
    .map((value) => value / 255);
  return channels.map((value) =>
    value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4,
  );
}

export const transform = (matrix, colour) =>
  matrix.map((row) => row.reduce((sum, weight, at) => sum + weight * colour[at], 0));

export function contrast(first, second) {
  const [a, b] = [first, second].map(
    (colour) => transform([[0.2126, 0.7152, 0.0722]], colour)[0] + 0.05,
  );
  return Math.max(a / b, b / a);
}

const TO_CONES = [
  [0.4122214708, 0.5363325363, 0.0514459929],
  [0.2119034982, 0.6806995451, 0.1073969566],
  [0.0883024619, 0.2817188376, 0.6299787005],
];
const TO_OKLAB = [
  [0.2104542553, 0.793617785, -0.0040720468],
  [1.9779984951, -2.428592205, 0.4505937099],
  [0.0259040371, 0.7827717662, -0.808675766],
];

function oklab(colour) {
  const clamped = colour.map((value) => Math.min(1, Math.max(0, value)));
  return transform(TO_OKLAB, transform(TO_CONES, clamped).map(Math.cbrt));
}

/** The distance in Oklab, where 0.02 is about the least that an eye can tell. */
export function difference(first, second) {
  const [a, b] = [first, second].map(oklab);
  return Math.hypot(...a.map((value, at) => value - b[at]));
}
