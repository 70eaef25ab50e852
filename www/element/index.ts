import { Game2048Element } from "./element.js";
import type { GameEventMap } from "./events.js";

export { Game2048Element };
export { SETTINGS, type Setting } from "./attributes.js";
export type {
  Grade,
  Hint,
  Progress,
  Purpose,
  Reason,
  Review,
  ReviewedMove,
  Stake,
  TurningPoint,
} from "../coach/types.js";
export type { CoachOptions, ReviewOptions } from "../coach/options.js";
export type { LoadOptions, NewTile } from "./element.js";
export type { NewGameOptions } from "./wanted-game.js";
export type { GameEventDetails, GameEventMap } from "./events.js";
export type {
  BackupOptions,
  Challenge,
  GameFilter,
  GameSummary,
  ImportOptions,
  Kind,
  Library,
  Mistake,
  Ranking,
  Stats,
} from "../library/types.js";
export type { Labels } from "./labels.js";
export type { Face, Faces } from "./faces.js";
export type {
  Aid,
  ChallengeVerdict,
  Direction,
  RuleOptions,
  Rules,
  Size,
} from "../engine/types.js";

declare global {
  interface HTMLElementTagNameMap {
    "game-2048": Game2048Element;
  }
  // The events bubble, so any element, the document and the window can hear them.
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- merging is the point
  interface GlobalEventHandlersEventMap extends GameEventMap {}
}

const TAG = "game-2048";
/** Marks every copy of this class, so that loading the script twice is not taken for a clash. */
const BRAND = Symbol.for("game-2048-element");

if (globalThis.customElements) {
  const holder = customElements.get(TAG);
  if (!holder) customElements.define(TAG, Object.assign(Game2048Element, { [BRAND]: true }));
  else if (!(BRAND in holder)) {
    console.warn(
      `<${TAG}> is already defined. Define a subclass of Game2048Element under another tag.`,
    );
  }
}
