import type { RawBoard } from "#board";
import type { Label } from "../labels.js";
import type { Captions } from "./captions.js";
import { icon } from "./icons.js";
import { make, setAttributes } from "./nodes.js";

/** What a button does: a command for Rust's board, or something for the view or the coach. */
export type Action =
  | Parameters<RawBoard["press"]>[0]
  | "autoplay"
  | "compareMoves"
  | "undoMistake"
  | "slower"
  | "faster"
  | "retry"
  | "dismiss";

export interface ButtonOptions {
  /** An SVG path. */
  icon?: string;
  /** Its words and its class. The default is the action's name. */
  label?: Label;
  /** For words that change with the attributes. */
  currentLabel?: () => Label;
}

export type MakeButton = (action: Action, options?: ButtonOptions) => HTMLElement;

export function buttonMaker(
  captions: Captions,
  act: (action: Action, button: HTMLElement) => void,
): MakeButton {
  return (action, { icon: outline, label = action as Label, currentLabel } = {}) => {
    const text = captions.text((labels) => labels.text(currentLabel?.() ?? label));
    const button = make(
      "button",
      label,
      ...(outline ? [icon(outline)] : []),
      make("span", "", text),
    );
    captions.add(() => (button.title = text.data));
    button.onclick = () => act(action, button);
    return setAttributes(button, { type: "button", part: "button" });
  };
}

/** Not `disabled`, which would drop the keyboard's focus. */
export function enable(button: Element, isEnabled: boolean): void {
  setAttributes(button, { "aria-disabled": isEnabled ? undefined : "true" });
}
