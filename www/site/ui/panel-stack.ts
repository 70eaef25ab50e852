// The one owner of which panels are open. `OpenPanels` renders them.
import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { game } from "../game.js";

export interface OpenPanel {
  id: number;
  /** A component that renders a `Panel`. */
  view: VNode;
  /** The line at the panel's foot. */
  status: string;
}

/** The topmost panel is last. */
const stack = signal<readonly OpenPanel[]>([]);
let lastId = 0;
/** By a panel's id: what asks the player before it is closed, while it holds unsaved work. */
const closeGuards = new Map<number, () => void>();

export const useOpenPanels = (): readonly OpenPanel[] => stack.value;

export const watchPanels = (listener: () => void): (() => void) => stack.subscribe(listener);
export const panelCount = (): number => stack.value.length;
export const topPanelId = (): number | undefined => stack.value.at(-1)?.id;

export function openPanel(view: VNode): void {
  game.removeAttribute("autoplay");
  // It replaces its like: both clicks of a pair reach a button whose panel has to load first.
  const isRepeat = stack.value.at(-1)?.view.type === view.type;
  const beneath = isRepeat ? stack.value.slice(0, -1) : stack.value;
  stack.value = [...beneath, { id: ++lastId, view, status: "" }];
}

/** Closes all but the lowest `count` panels. */
function keepPanels(count: number): void {
  // From the top down, so that each hands the focus to what opened it.
  for (const dialog of [...document.querySelectorAll("dialog")].slice(count).reverse())
    dialog.close();
  stack.value = stack.value.slice(0, count);
}

/** Gives the function that removes the guard. */
export function guardPanel(id: number, askToClose: () => void): () => void {
  closeGuards.set(id, askToClose);
  return () => void closeGuards.delete(id);
}

/** As `keepPanels`, but it stops at a panel with unsaved work, which asks first. */
export function goBackTo(count: number): void {
  const guarded = stack.value.slice(count).filter(({ id }) => closeGuards.has(id));
  const top = guarded.at(-1);
  keepPanels(top ? stack.value.indexOf(top) + 1 : count);
  if (top) closeGuards.get(top.id)?.();
}

export function closePanel(id: number): void {
  stack.value = stack.value.filter((panel) => panel.id !== id);
}

export function closeAllPanels(): void {
  keepPanels(0);
}

/** Sets the topmost panel's status line. False if no panel is open. */
export function setStatus(status: string): boolean {
  const top = stack.value.at(-1);
  if (top) stack.value = stack.value.map((panel) => (panel === top ? { ...top, status } : panel));
  return top !== undefined;
}
