// When the database is full, what can be downloaded again goes first. Then the player is told.
import { game } from "../game.js";
import { importPanels, withPanels } from "../load-panels.js";

let stage: "untried" | "clearing" | "cleared" | "told" = "untried";

/** The offline builds and the coach's weights. Another folder's copy of the site keeps its own. */
async function deleteOurCaches(): Promise<void> {
  const folder = new URL(".", location.href).href;
  const prefixes = [`game-2048 ${folder} `, `game-2048-coach ${folder}assets/`];
  const ours = (await caches.keys()).filter((name) => prefixes.some((it) => name.startsWith(it)));
  await Promise.all(ours.map((name) => caches.delete(name)));
}

/** The game tries again by itself, and says so each time that there is still no room. */
export async function handleFullDisk(): Promise<void> {
  if (stage === "untried") {
    stage = "clearing";
    // This loads the code of a backup, which offline is in those caches alone.
    await Promise.allSettled([importPanels(), game.library.export()]);
    // A page on plain HTTP has no caches.
    await deleteOurCaches().catch(() => {});
    stage = "cleared";
  } else if (stage === "cleared") {
    stage = "told";
    await withPanels((panels) => panels.openStorageFull());
  }
}
