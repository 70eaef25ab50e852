import type { VNode } from "preact";
import { useWords } from "../state/language.js";
import { Button } from "./button.js";
import { Panel, useClosePanel } from "./panel.js";

interface ConfirmProps {
  title: string;
  warning: string;
  confirmLabel: string;
  action: () => Promise<unknown>;
}

/** Asks before something that cannot be undone. */
export function ConfirmPanel({ title, warning, confirmLabel, action }: ConfirmProps): VNode {
  const words = useWords();
  const close = useClosePanel();
  return (
    <Panel title={title}>
      <p>{warning}</p>
      <div class="actions">
        <Button action={close}>{words.text("cancel")}</Button>
        <Button class="primary" action={() => action().then(close)}>
          {confirmLabel}
        </Button>
      </div>
    </Panel>
  );
}
