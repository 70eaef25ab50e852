import { game } from "../game.js";
import { changeSetting, type Setting } from "../settings.js";
import { openDialog } from "./dialogs.js";
import { dropdown, field, make } from "./nodes.js";
import { capitalised } from "./wording.js";

/** The first value is the default. */
function choice(name: Setting, ...values: string[]): HTMLElement {
  const options = values.map((value): [string, string] => [value, capitalised(value)]);
  return dropdown(options, game.getAttribute(name) ?? "", (value) => changeSetting(name, value));
}

function toggle(name: Setting, on: string | null = "", off: string | null = null): HTMLElement {
  const box = make("input", { type: "checkbox", checked: game.getAttribute(name) !== off });
  box.addEventListener("change", () => changeSetting(name, box.checked ? on : off));
  return box;
}

export function openSettings(): void {
  openDialog(
    "Settings",
    field("Theme", choice("theme", "auto", "light", "dark")),
    field(
      "Palette",
      choice("palette", "classic", "prism"),
      "Prism shows colours in place of numbers",
    ),
    field("Numbers on prism tiles", toggle("numbers")),
    field("Animation", choice("animation", "normal", "fast", "slow", "none")),
    field("Direction buttons", toggle("direction-buttons")),
    field("Letter keys", toggle("letter-keys", null, "off"), "WASD, HJKL and the shortcuts"),
    field("Timer and move count", toggle("timer")),
    field("Autoplay speed", choice("autoplay-speed", "normal", "slow", "fast", "max")),
    field("Strict", toggle("strict"), "No undo, hints or autoplay"),
  );
}
