import type { ComponentChildren, VNode } from "preact";
import { useRef } from "preact/hooks";
import { useKeptFocus } from "../ui/keep-focus.js";

/** A row that leaves the focus to its list or, if it was the last, to its column. */
export function ListItem({ children }: { children: ComponentChildren }): VNode {
  const item = useRef<HTMLLIElement>(null);
  useKeptFocus(item, ".game-list, aside, dialog");
  return <li ref={item}>{children}</li>;
}
