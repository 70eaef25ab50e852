import { div, make, setAttributes } from "./nodes.js";

/** Shown in place of the game when it cannot start. */
export function failureView(message: string, retryText: string, retry?: () => void): HTMLElement {
  const view = div("failure", setAttributes(make("p", "", new Text(message)), { role: "alert" }));
  if (retry) view.appendChild(make("button", "", new Text(retryText))).onclick = retry;
  return div("root", view);
}
