import { Store } from "./store.js";
import { useStore } from "./use-store.js";

/** The same query as in page.scss. */
const query = matchMedia("(width > 768px) and (height >= 500px)");
const isWide = new Store(query.matches);
query.addEventListener("change", () => (isWide.value = query.matches));

/** Whether the columns fit beside the board. */
export const useIsWide = (): boolean => useStore(isWide);
