import type { ComponentChildren, Ref, VNode } from "preact";
import { attempt } from "./feedback.js";
import { Icon, type IconName } from "./icon.js";

interface ButtonProps {
  /** Its failure, now or later, is shown to the player. */
  action: () => unknown;
  element?: Ref<HTMLButtonElement>;
  class?: string;
  title?: string;
  /** A double tap presses it once. */
  "data-turns-page"?: boolean;
  "aria-label"?: string;
  "aria-pressed"?: boolean;
  "aria-disabled"?: boolean;
  children?: ComponentChildren;
}

export function Button({ action, element, ...attributes }: ButtonProps): VNode {
  return <button ref={element} type="button" onClick={() => attempt(action)} {...attributes} />;
}

interface IconButtonProps {
  icon: IconName;
  label: string;
  action: () => unknown;
  look?: "primary" | "secondary" | "quiet";
}

export function IconButton({ icon, label, action, look = "quiet" }: IconButtonProps): VNode {
  return (
    <Button class={`icon-button ${look}`} aria-label={label} title={label} action={action}>
      <Icon name={icon} />
    </Button>
  );
}
