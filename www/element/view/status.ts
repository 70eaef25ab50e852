import type { RawGameState } from "#board";
import { dayOf } from "../../engine/days.js";
import type { Aid } from "../../engine/types.js";
import { withTileDigits } from "../../intl/messages.js";
import type { Host } from "../attributes.js";
import type { Label, LabelSet } from "../labels.js";
import { enable, type MakeButton } from "./buttons.js";
import type { Captions } from "./captions.js";
import { div, part, setAttributes, setText, slot } from "./nodes.js";

const SPEED_LABELS = {
  slow: "speedSlow",
  normal: "speedNormal",
  fast: "speedFast",
  max: "speedMax",
} as const;

/** What each aid costs, the dearest first. */
const AID_LABELS: [Aid, Label][] = [
  ["autoplay", "autoplayedGame"],
  ["loaded", "loadedGame"],
  ["undo", "assistedGame"],
  ["hint", "assistedGame"],
  ["seed", "seededGame"],
];

/** The line under the board: how to play, or what kind of game this is, and the buttons that come and go. */
export class Status {
  readonly element: HTMLElement;
  #text: Text;
  #game = { day: 0, goal: 0, aid: undefined as Label | undefined, isBeginner: false };

  constructor(
    private readonly host: Host,
    private readonly captions: Captions,
    button: MakeButton,
    reason: HTMLElement,
  ) {
    this.#text = captions.text((labels) => this.#words(labels));
    const speed = captions.text((labels) => labels.text(SPEED_LABELS[host.autoplaySpeed]));
    const slower = button("slower", { icon: "minus" });
    const faster = button("faster", { icon: "plus" });
    captions.add(() => {
      enable(slower, host.autoplaySpeed !== "slow");
      enable(faster, host.autoplaySpeed !== "max");
    });
    this.element = part(
      "status",
      reason,
      button("redo", { icon: "back" }),
      slower,
      div(
        "status-words",
        setAttributes(div("speed", speed), { "aria-live": "polite" }),
        div("status-text", this.#text),
      ),
      faster,
      slot("status"),
      button("showResult"),
      button("takeBack"),
      button("autoplay", { label: "stopAutoplay", icon: "pause" }),
    );
  }

  render({ day, goal, aids, isBeginner }: RawGameState): void {
    const game = {
      day,
      goal,
      aid: AID_LABELS.find(([aid]) => aids.includes(aid))?.[1],
      isBeginner,
    };
    if (JSON.stringify(game) === JSON.stringify(this.#game)) return;
    this.#game = game;
    setText(this.#text, this.#words(this.captions.labels));
  }

  #words(labels: LabelSet): string {
    const { day, goal, aid, isBeginner } = this.#game;
    const isTouch = matchMedia("(pointer: coarse)").matches;
    const howTo = isBeginner
      ? labels.text(isTouch ? "howToSwipe" : "howToKeys", labels.tile(goal))
      : "";
    // A page that sets the seed is many a player's first game.
    const note = aid && (aid !== "seededGame" || !howTo || day) ? labels.text(aid) : howTo;
    // Autoplay's buttons leave no room for the date.
    if (!day || (this.host.autoplay && aid === "autoplayedGame")) return note;
    const date = new Date(Math.min(day * 86_400_000, 8e15));
    const daily = labels.text(
      day === dayOf(true) ? "dailyGame" : "pastDailyGame",
      date.toLocaleDateString(withTileDigits(labels.language.tag), {
        day: "numeric",
        month: "short",
        timeZone: "UTC",
      }),
    );
    return note ? labels.text("twoNotes", daily, note) : daily;
  }
}
