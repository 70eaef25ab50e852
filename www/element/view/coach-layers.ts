// The layers that only the coach uses.
import { COACH } from "../../locales/en/coach.js";
import type { Host } from "../attributes.js";
import { addEnglish } from "../labels.js";
import { addAutoplayButtons } from "./autoplay-buttons.js";
import type { MakeButton } from "./buttons.js";
import type { Captions } from "./captions.js";
import { CoachNote } from "./coach-note.js";
import { ReasonLine } from "./reason-line.js";

export { default as coachCss } from "../styles/coach.scss?inline";

addEnglish(COACH);

export type CoachPlaces = Record<"grid" | "reason" | "status" | "statusWords", HTMLElement>;

export class CoachLayers {
  readonly note: CoachNote;
  readonly reason: ReasonLine;

  constructor(host: Host, places: CoachPlaces, captions: Captions, button: MakeButton) {
    this.note = new CoachNote(captions);
    this.reason = new ReasonLine(places.reason, captions, button);
    places.grid.after(this.note.element);
    addAutoplayButtons(host, places, captions, button);
  }

  /** What was said of one board is not true of the next. */
  hide(): void {
    this.note.hideUnlessBusy();
    this.reason.hide();
  }
}
