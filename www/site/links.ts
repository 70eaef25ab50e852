import type { Size } from "../element/index.js";
import { game } from "./game.js";

async function open(hash: string): Promise<unknown> {
  const link = new URLSearchParams(hash.slice(1));
  if (link.has("game")) return (await import("./panels/index.js")).openViewer(hash);
  if (!["board", "seed", "daily"].some((name) => link.has(name))) return;
  // The link has done its work: a reload must not start its game again.
  history.replaceState(null, "", location.pathname + location.search);
  if (link.has("board")) return game.load(hash);
  if (link.has("daily")) return (await import("./panels/index.js")).openDaily();
  // The element checks the text, and names what is wrong with it.
  const seed = link.get("seed")?.replace(/\.$/, "") as unknown as number;
  game.newGame({ seed, size: (link.get("size")?.replace(/\.$/, "") ?? 4) as Size });
}

/** Opens what the address names after its `#`. */
export function followLink(): void {
  open(location.hash).catch(async (error: unknown) =>
    (await import("./panels/index.js")).showError(error),
  );
}
