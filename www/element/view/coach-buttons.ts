import type { Host } from "../attributes.js";
import type { MakeButton } from "./buttons.js";

/** The toolbar's Hint and Autoplay. */
export const coachButtons = (host: Host, button: MakeButton): HTMLElement[] => [
  button("hint", { icon: "bulb" }),
  button("autoplay", {
    icon: "play",
    currentLabel: () => (host.autoplay ? "stopAutoplay" : "autoplay"),
  }),
];
