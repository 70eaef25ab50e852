export const DEFAULT_KEY = "game-2048";

/** Shared by every copy of this script on the page. */
const HOLDERS = Symbol.for("game-2048-holders");
const holders = ((globalThis as { [HOLDERS]?: Map<string, Element> })[HOLDERS] ??= new Map<
  string,
  Element
>());

export const wantedKey = (element: Element): string =>
  element.getAttribute("storage-key") ?? DEFAULT_KEY;

/** The key that an element saves under: none, if another element on the page holds its own. */
export function claimKey(element: Element): string {
  releaseKey(element);
  const key = wantedKey(element);
  if (!key || holders.get(key)?.isConnected) return "";
  holders.set(key, element);
  return key;
}

export function releaseKey(element: Element): void {
  for (const [key, holder] of holders) if (holder === element) holders.delete(key);
}
