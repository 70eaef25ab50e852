// The panels that need no engine. `withPanels` downloads them when one is first opened.
import { PANELS } from "../locales/en/panels.js";
import { addStyles } from "./add-styles.js";
import css from "./panels.scss?inline";
import { addEnglish } from "./words.js";

export { openFile } from "./files/open-file.js";
export { openRankings } from "./games/rankings-panel.js";
export { openKeepGames, openStorageFull } from "./keeping/keep-panels.js";
export { openMenu } from "./menu/menu-panel.js";
export { openDaily, openDay, openPastDays } from "./play/daily.js";
export { shareOwnGame } from "./share/share-own-game.js";

addEnglish(PANELS);
addStyles(css);
