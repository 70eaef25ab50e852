import { SETTINGS } from "../element/attributes.js";

const LESSONS = "corner direction row order chain spare trouble room offered".split(" ");
const SNAKES = [2048, 4096, 8192, 16384, 32768].map((goal) => `snake-${goal}`);
const ENDGAMES = [...SNAKES, "corner", "trapped", "backwards", "narrow", "apart", "today"];

/** The keys of the site's own that a backup holds, after the storage key. It may set no others. */
export const PREFERENCES: string[] = [
  ...SETTINGS.map(({ attribute }) => `setting:${attribute}`),
  "setting:locale",
  ...LESSONS.map((name) => `lesson:${name}`),
  ...ENDGAMES.map((name) => `lesson:endgame-${name}`),
];
