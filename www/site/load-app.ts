// Loading app.tsx, which is all of the site but its first screen.
import { lazyImport } from "../browser/lazy-import.js";
import { game, gameIsUp } from "./game.js";
import { reloadIfOnline } from "./reload.js";

type App = typeof import("./app.js");

const importApp = lazyImport("app", () => import("./app.js"));

const notice = Object.assign(document.createElement("p"), { id: "download-failed" });
notice.setAttribute("role", "alert");
game.addEventListener("game-move", () => notice.remove());

export async function loadApp(): Promise<App> {
  const app = await importApp();
  app.loadForLink();
  await gameIsUp;
  app.start();
  notice.remove();
  return app;
}

function showFailure(work?: (app: App) => void): void {
  const retry = Object.assign(document.createElement("button"), { textContent: game.labels.retry });
  retry.onclick = () => {
    notice.remove();
    loadApp().then(work, () => {
      showFailure(work);
      reloadIfOnline().catch(() => {});
    });
  };
  notice.replaceChildren(game.labels.downloadFailed, retry);
  document.body.append(notice);
  retry.focus();
}

/** For what the player has asked for. A failed download is shown, with a way to try again. */
export function withApp(work?: (app: App) => void): void {
  loadApp().then(work, () => showFailure(work));
}
