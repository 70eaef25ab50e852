import { createContext, type ComponentChildren, type VNode } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { useWords } from "../state/language.js";
import { Icon } from "./icon.js";
import { closePanel, guardPanel, useOpenPanels } from "./panel-stack.js";

/** A press that moves further is a swipe. */
const TAP_SLIP_PX = 16;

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
  /** For a panel with a board. */
  large?: boolean;
  class?: string;
  /** Takes the place of every way of closing, while the panel holds unsaved work. */
  askToClose?: () => void;
  /** Takes the place of closing, for a panel where a stray tap is likely. */
  onTapOutside?: () => void;
  /** What plain key presses do, by their `key`. */
  keys?: Record<string, () => void>;
  children: ComponentChildren;
}

/** A modal panel. Show it with `openPanel()`. */
export function Panel(props: PanelProps): VNode {
  const { title, large, keys, askToClose, onTapOutside, children } = props;
  const closeLabel = useWords().text("close");
  const { id, status } = useContext(ThisPanel);
  const close = useClosePanel();
  const dismiss = askToClose ?? close;
  const dialog = useRef<HTMLDialogElement>(null);
  const pressOutside = useRef<PointerEvent | null>(null);

  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing it before it leaves the page gives the focus back to what opened it.
    return () => element?.close();
  }, []);

  useLayoutEffect(() => askToClose && guardPanel(id, askToClose), [askToClose]);

  /** Escape, or a phone's Back. */
  function onCancel(event: Event): void {
    if (!askToClose || !event.cancelable) return;
    event.preventDefault();
    askToClose();
  }

  /** A browser lets a page refuse Escape only once in a row, and then closes the dialog itself. */
  function onClose(): void {
    if (!askToClose || !dialog.current?.isConnected) return close();
    dialog.current.showModal();
    askToClose();
  }

  function onKeyDown(event: KeyboardEvent): void {
    const act = keys?.[event.key];
    // A board that has the focus has played the key already.
    if (!act || isTaken(event) || event.defaultPrevented) return;
    event.preventDefault();
    act();
  }

  /** Only the backdrop is the dialog's own: its body covers the rest, and has the scrollbar. */
  function onPointerDown(event: PointerEvent): void {
    pressOutside.current = event.target === dialog.current ? event : null;
  }

  /** On the click, not the press, or the click would go to whatever the panel had covered. */
  function onClick({ target, clientX, clientY }: MouseEvent): void {
    const press = pressOutside.current;
    if (!press || target !== dialog.current) return;
    const isTap = Math.hypot(clientX - press.clientX, clientY - press.clientY) < TAP_SLIP_PX;
    if (isTap) (onTapOutside ?? dismiss)();
  }

  return (
    <dialog
      ref={dialog}
      class={large ? "large" : props.class}
      aria-label={title}
      onCancel={onCancel}
      onClose={onClose}
      onKeyDown={onKeyDown}
      onPointerDown={onPointerDown}
      onClick={onClick}
    >
      <div class="panel-body">
        <div class="panel-header">
          <h2>{title}</h2>
          <button
            type="button"
            class="icon-button quiet"
            aria-label={closeLabel}
            title={closeLabel}
            onClick={dismiss}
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
