/** Attributes that hold a value. */
export const VALUED = [
  "size",
  "seed",
  "storage-key",
  "palette",
  "theme",
  "input",
  "controls",
  "animation",
  "letter-keys",
  "autoplay-speed",
];

/** Attributes that are on when they are present. */
export const SWITCHES = [
  "readonly",
  "strict",
  "autoplay",
  "timer",
  "fit",
  "numbers",
  "direction-buttons",
];
