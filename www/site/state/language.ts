import { words } from "../page-words.js";
import type { Words } from "../words.js";
import { useStore } from "./use-store.js";

/** For components, which then render again when the language changes. */
export const useWords = (): Words => useStore(words);

/** For code outside components. */
export const currentWords = (): Words => words.value;
