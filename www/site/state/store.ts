import { useLayoutEffect, useState } from "preact/hooks";

/** A value that lives outside the components, and tells them when it is replaced. */
export class Store<Value> {
  #value: Value;
  readonly #listeners = new Set<() => void>();

  constructor(value: Value) {
    this.#value = value;
  }

  get value(): Value {
    return this.#value;
  }

  set value(value: Value) {
    this.#value = value;
    this.#listeners.forEach((listener) => listener());
  }

  /** Gives the function that ends the subscription. */
  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }
}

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
