import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

/**
 * If the element holds the focus when its component leaves, the focus goes to the nearest
 * ancestor that matches `heirs` and stays. It would otherwise fall to the top of the page.
 */
export function useKeptFocus(ref: RefObject<HTMLElement | null>, heirs: string): void {
  useLayoutEffect(() => {
    const element = ref.current;
    return () => {
      if (!element?.contains(document.activeElement)) return;
      const ancestors: HTMLElement[] = [];
      for (let at = element.parentElement; at; at = at.parentElement) ancestors.push(at);
      // Once the render is over, since an ancestor may be leaving too.
      queueMicrotask(() => {
        const heir = ancestors.find((each) => each.isConnected && each.matches(heirs));
        if (heir && !heir.hasAttribute("tabindex")) heir.tabIndex = -1;
        heir?.focus({ preventScroll: true });
      });
    };
  }, []);
}
