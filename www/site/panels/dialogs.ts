import { game } from "../game.js";
import { icon, make } from "./nodes.js";

const topDialog = (): HTMLDialogElement | undefined =>
  [...document.querySelectorAll("dialog")].filter(({ open }) => open).at(-1);

/** A button whose failure, now or later, is shown to the player. */
export function button(
  content: string | Node | Node[],
  act: () => unknown,
  attributes: Parameters<typeof make>[1] = {},
): HTMLButtonElement {
  const made = make("button", { type: "button", ...attributes }, ...[content].flat());
  made.addEventListener("click", () => attempt(act));
  return made;
}

export function iconButton(
  name: Parameters<typeof icon>[0],
  label: string,
  act: () => unknown,
): HTMLButtonElement {
  return button(icon(name), act, { class: "quiet", "aria-label": label, title: label });
}

export function attempt(act: () => unknown): void {
  new Promise((resolve) => resolve(act())).catch(showError);
}

export function actions(...buttons: (Node | false | undefined)[]): HTMLElement {
  return make("div", { class: "actions" }, ...buttons);
}

/** A modal panel. It leaves the page when it closes. */
export function openDialog(
  title: string,
  ...content: (Node | false | undefined)[]
): HTMLDialogElement {
  const dialog = make("dialog", { "aria-label": title });
  const top = make(
    "div",
    { class: "top" },
    make("h2", {}, title),
    iconButton("close", "Close", () => dialog.close()),
  );
  dialog.append(
    make("div", { class: "sheet" }, top, ...content, make("p", { class: "said", role: "status" })),
  );
  dialog.addEventListener("close", () => dialog.remove());
  // Only the backdrop is the dialog's own: the sheet covers the rest.
  dialog.addEventListener("pointerdown", ({ target }) => target === dialog && dialog.close());
  game.removeAttribute("autoplay");
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** Gives a panel's plain key presses to `act`, which says whether it took the key. */
export function takeKeys(dialog: HTMLDialogElement, act: (key: string) => boolean): void {
  dialog.addEventListener("keydown", (event) => {
    const isShortcut = event.altKey || event.metaKey || event.ctrlKey;
    // Shift and an arrow reads the board aloud.
    if (isShortcut || (event.shiftKey && event.key.startsWith("Arrow"))) return;
    if (!(event.target as Element).matches("input[type=range], select") && act(event.key))
      event.preventDefault();
  });
}

export function closeDialogs(): void {
  document.querySelectorAll("dialog").forEach((dialog) => dialog.close());
}

/** Says something in the open panel, or in a new one. */
export function say(message: string, title = "2048"): void {
  const line = topDialog()?.querySelector(".said");
  if (line) line.textContent = message;
  else openDialog(title, make("p", { role: "alert" }, message));
}

export function showError(error: unknown): void {
  say(error instanceof Error ? error.message : String(error), "That didn't work");
}

export function confirmFirst(
  title: string,
  warning: string,
  verb: string,
  act: () => Promise<unknown>,
): void {
  const confirm = button(verb, () => act().then(() => dialog.close()), { class: "primary" });
  const dialog = openDialog(
    title,
    make("p", {}, warning),
    actions(
      button("Cancel", () => dialog.close()),
      confirm,
    ),
  );
}

export async function copy(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    say("Copied.");
  } catch {
    // A page on plain HTTP has no clipboard.
    const box = make(
      "textarea",
      { readonly: true, rows: 5, "aria-label": "The text to copy" },
      text,
    );
    openDialog("Copy this", box);
    box.select();
  }
}
