import { signal } from "@preact/signals";

/** The same query as in page.scss. */
const query = matchMedia("(width > 768px) and (height >= 500px)");

/** Whether the columns fit beside the board. */
export const isWide = signal(query.matches);
query.addEventListener("change", () => (isWide.value = query.matches));
