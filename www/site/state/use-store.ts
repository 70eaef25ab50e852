import { useLayoutEffect, useState } from "preact/hooks";
import type { Store } from "./store.js";

export function useStore<Value>(store: Store<Value>): Value {
  const [, setSeen] = useState(store.value);
  useLayoutEffect(() => {
    const update = (): void => setSeen(store.value);
    // It may have changed since the render.
    update();
    return store.subscribe(update);
  }, [store]);
  return store.value;
}
