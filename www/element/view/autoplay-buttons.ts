import type { Host } from "../attributes.js";
import { enable, type MakeButton } from "./buttons.js";
import type { Captions } from "./captions.js";
import { div, setAttributes } from "./nodes.js";
import { PLUS } from "./icons.js";

const MINUS = "M5 12h14";
const STOP = "M6 6h12v12H6z";

const SPEED_LABELS = {
  slow: "speedSlow",
  normal: "speedNormal",
  fast: "speedFast",
  max: "speedMax",
} as const;

/** The buttons in the line under the board while the coach plays. */
export function addAutoplayButtons(
  host: Host,
  { status, statusWords }: Record<"status" | "statusWords", HTMLElement>,
  captions: Captions,
  button: MakeButton,
): void {
  const speed = captions.text((labels) => labels.text(SPEED_LABELS[host.autoplaySpeed]));
  const slower = button("slower", { icon: MINUS });
  const faster = button("faster", { icon: PLUS });
  captions.add(() => {
    enable(slower, host.autoplaySpeed !== "slow");
    enable(faster, host.autoplaySpeed !== "max");
  });
  statusWords.lastElementChild?.before(
    setAttributes(div("speed", speed), { "aria-live": "polite" }),
  );
  statusWords.before(slower);
  statusWords.after(faster);
  status.append(button("autoplay", { label: "stopAutoplay", icon: STOP }));
}
