import type { VNode } from "preact";

/** A link that selects itself, to be copied by hand. */
export function LinkField({ url, label }: { url: string; label: string }): VNode {
  return (
    <input
      readOnly
      dir="ltr"
      value={url}
      aria-label={label}
      onFocus={({ currentTarget }) => currentTarget.select()}
    />
  );
}
