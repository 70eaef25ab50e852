// The one owner of which panels are open. `OpenPanels` renders them.
import type { VNode } from "preact";
import { game } from "../game.js";
import { Store, useStore } from "../state/store.js";

export interface OpenPanel {
  id: number;
  /** A component that renders a `Panel`. */
  view: VNode;
  /** The line at the panel's foot. */
  status: string;
}

/** The topmost panel is last. */
const stack = new Store<readonly OpenPanel[]>([]);
let lastId = 0;

export const useOpenPanels = (): readonly OpenPanel[] => useStore(stack);

export function openPanel(view: VNode): void {
  game.removeAttribute("autoplay");
  stack.value = [...stack.value, { id: ++lastId, view, status: "" }];
}

export function closePanel(id: number): void {
  stack.value = stack.value.filter((panel) => panel.id !== id);
}

export function closeAllPanels(): void {
  stack.value = [];
}

/** Sets the topmost panel's status line. False if no panel is open. */
export function setStatus(status: string): boolean {
  const top = stack.value.at(-1);
  if (top) stack.value = stack.value.map((panel) => (panel === top ? { ...top, status } : panel));
  return top !== undefined;
}
