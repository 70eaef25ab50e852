import { createContext, type ComponentChildren, type VNode } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { useWords } from "../state/language.js";
import { Icon } from "./icon.js";
import { closePanel, useOpenPanels } from "./panel-stack.js";

const ThisPanel = createContext({ id: 0, status: "" });

export function OpenPanels(): VNode {
  return (
    <>
      {useOpenPanels().map((panel) => (
        <ThisPanel.Provider key={panel.id} value={panel}>
          {panel.view}
        </ThisPanel.Provider>
      ))}
    </>
  );
}

/** Gives the function that closes the panel which the calling component is in. */
export function useClosePanel(): () => void {
  const { id } = useContext(ThisPanel);
  return () => closePanel(id);
}

/** Whether a key press belongs to the browser, to the board's reading keys or to a control. */
function isTaken({ altKey, metaKey, ctrlKey, shiftKey, key, target }: KeyboardEvent): boolean {
  const readsBoard = shiftKey && key.startsWith("Arrow");
  const isInControl = (target as Element).matches("input[type=range], select");
  return altKey || metaKey || ctrlKey || readsBoard || isInControl;
}

interface PanelProps {
  title: string;
  large?: boolean;
  /** What plain key presses do, by their `key`. */
  keys?: Record<string, () => void>;
  children: ComponentChildren;
}

/** A modal panel. Show it with `openPanel()`. */
export function Panel({ title, large, keys, children }: PanelProps): VNode {
  const closeLabel = useWords().text("close");
  const { status } = useContext(ThisPanel);
  const close = useClosePanel();
  const dialog = useRef<HTMLDialogElement>(null);

  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing it before it leaves the page gives the focus back to what opened it.
    return () => element?.close();
  }, []);

  function onKeyDown(event: KeyboardEvent): void {
    const act = keys?.[event.key];
    if (!act || isTaken(event)) return;
    event.preventDefault();
    act();
  }

  return (
    <dialog
      ref={dialog}
      class={large ? "large" : undefined}
      aria-label={title}
      onClose={close}
      onKeyDown={onKeyDown}
      // Only the backdrop is the dialog's own: the body covers the rest.
      onPointerDown={({ target }) => target === dialog.current && close()}
    >
      <div class="panel-body">
        <div class="panel-header">
          <h2>{title}</h2>
          <button
            type="button"
            class="quiet"
            aria-label={closeLabel}
            title={closeLabel}
            onClick={close}
          >
            <Icon name="close" />
          </button>
        </div>
        {children}
        <p class="status" role="status">
          {status}
        </p>
      </div>
    </dialog>
  );
}
