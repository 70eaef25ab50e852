import { words } from "../page-words.js";
import type { Words } from "../words.js";

/** For components, which then render again when the language changes. */
export const useWords = (): Words => words.value;

/** For code outside components. */
export const currentWords = (): Words => words.peek();
