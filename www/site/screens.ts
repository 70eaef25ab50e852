// The screens that need the engine. `withScreens` downloads them, and it, when one is first opened.
import { addStyles } from "./add-styles.js";
import "./panel-looks.js";
import css from "./screens.scss?inline";

export { init } from "game-2048-element/engine";
export { showEndgame } from "./endgames/endgame-panel.js";
export { openEndgames } from "./endgames/endgames-panel.js";
export { openSetUp } from "./follow/open-follow.js";
export { showLesson } from "./lessons/lesson-panel.js";
export { openLessons } from "./lessons/lessons-panel.js";
export { practiseOwnMistakes } from "./practice/open-practice.js";
export { showReplay } from "./replay/show-replay.js";
export { showShare } from "./share/share-panel.js";

addStyles(css);
