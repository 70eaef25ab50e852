// The board's wasm and the script that drives it, which the starter's tiles do not wait for.
import { start } from "#board";
import { lazyImport } from "../browser/lazy-import.js";
import type { LiveGame } from "./live-game.js";

const importLiveGame = lazyImport("live-game", () => import("./live-game.js"));

export async function loadBoard(): Promise<typeof LiveGame> {
  const [script] = await Promise.all([importLiveGame(), start()]);
  return script.LiveGame;
}
