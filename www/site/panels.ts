// The panels that need no engine. `withPanels` downloads them when one is first opened.
import "./panel-looks.js";

export { openFile } from "./files/open-file.js";
export { openKeepGames, openStorageFull } from "./keeping/keep-panels.js";
export { openMenu } from "./menu/menu-panel.js";
export { openDaily, openDay, openPastDays } from "./play/daily.js";
export { shareOwnGame } from "./share/share-own-game.js";
