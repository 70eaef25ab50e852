import { useLayoutEffect, useState } from "preact/hooks";
import { game } from "../game.js";

/** One of the board's attributes, which another tab may change, and a way to show a change at once. */
export function useAttribute(name: string): [string | null, (value: string | null) => void] {
  const [value, setValue] = useState(game.getAttribute(name));
  useLayoutEffect(() => {
    const observer = new MutationObserver(() => setValue(game.getAttribute(name)));
    observer.observe(game, { attributeFilter: [name] });
    return () => observer.disconnect();
  }, [name]);
  return [value, setValue];
}
