import type { Aid } from "../../engine/types.js";
import type { Host } from "../attributes.js";
import type { Label, LabelSet } from "../labels.js";
import type { MakeButton } from "./buttons.js";
import type { Captions } from "./captions.js";
import type { FrameState } from "./frame-state.js";
import { div, part, setText, slot } from "./nodes.js";

/** What each aid costs, the dearest first. */
const AID_LABELS: [Aid, Label][] = [
  ["autoplay", "autoplayedGame"],
  ["loaded", "loadedGame"],
  ["undo", "assistedGame"],
  ["hint", "assistedGame"],
  ["seed", "seededGame"],
];

/** The line under the board: how to play, or what help the game has had, and the way back. */
export class Status {
  readonly element: HTMLElement;
  readonly words: HTMLElement;
  #text: Text;
  #game = { goal: 0, aid: undefined as Label | undefined, isBeginner: false, over: false };

  constructor(
    private readonly host: Host,
    private readonly captions: Captions,
    button: MakeButton,
    reason: HTMLElement,
  ) {
    this.#text = captions.text((labels) => this.#words(labels));
    this.words = div("status-words", div("status-text", this.#text));
    this.element = part("status", reason, this.words, slot("status"), button("takeBack"));
  }

  render({ goal, aids = [], isBeginner = false, kind, isRetry, over = false }: FrameState): void {
    const aid = AID_LABELS.find(([aid]) => aids.includes(aid))?.[1];
    // A page that sets the seed is many a player's first game, and the other two have their own line.
    const hidesSeed = isBeginner || kind === "challenge" || isRetry;
    // A beginner who tries Undo or Hint still needs to be told how to play.
    const isHidden = aid === "seededGame" ? hidesSeed : aid === "assistedGame" && isBeginner;
    const game = { goal, aid: isHidden ? undefined : aid, isBeginner, over };
    if (JSON.stringify(game) === JSON.stringify(this.#game)) return;
    this.#game = game;
    this.write();
  }

  write(): void {
    setText(this.#text, this.#words(this.captions.labels));
  }

  /** Whether the arrow keys would scroll the page, where a click would make them move the tiles. */
  #needsClick(): boolean {
    const { input, readonly, autoplay, ownerDocument: page } = this.host;
    if (readonly || autoplay) return false;
    if (input !== "page") return !this.host.matches(":focus-within");
    return page.defaultView !== page.defaultView?.top && !page.hasFocus();
  }

  #words(labels: LabelSet): string {
    const { goal, aid, isBeginner, over } = this.#game;
    if (aid) return labels.text(aid);
    if (over) return "";
    const isTouch = matchMedia("(pointer: coarse)").matches;
    // A host's own instruction may be in another language than ours.
    const canSay = labels.given.clickFirst !== undefined || labels.given.howToKeys === undefined;
    if (!isTouch && canSay && this.#needsClick()) return labels.text("clickFirst");
    if (isTouch && this.host.input === "tap" && this.#needsClick()) return labels.text("tapFirst");
    return isBeginner ? labels.text(isTouch ? "howToSwipe" : "howToKeys", labels.tile(goal)) : "";
  }
}
