import type { VNode } from "preact";
import { Icon, type IconName } from "../ui/icon.js";

/** Stands where a list is still empty, and says how to fill it. */
export function Invitation({ icon, text }: { icon: IconName; text: string }): VNode {
  return (
    <p class="invitation note">
      <Icon name={icon} />
      {text}
    </p>
  );
}
