import type { Host } from "../attributes.js";
import type { MakeButton } from "./buttons.js";

const BULB = "M10 21h4M9 17c0-3-3-4-3-8a6 6 0 0112 0c0 4-3 5-3 8z";
const PLAY = "M8 5v14l11-7z";

/** The toolbar's Hint and Autoplay. */
export const coachButtons = (host: Host, button: MakeButton): HTMLElement[] => [
  button("hint", { icon: BULB }),
  button("autoplay", {
    icon: PLAY,
    currentLabel: () => (host.autoplay ? "stopAutoplay" : "autoplay"),
  }),
];
