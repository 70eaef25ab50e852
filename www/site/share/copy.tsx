import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { currentWords, useWords } from "../state/language.js";
import { showMessage } from "../ui/feedback.js";
import { openPanel } from "../ui/panel-stack.js";
import { Panel } from "../ui/panel.js";

function CopyByHandPanel({ text }: { text: string }): VNode {
  const words = useWords();
  const box = useRef<HTMLTextAreaElement>(null);
  useEffect(() => box.current?.select(), []);
  return (
    <Panel title={words.text("copyByHand")}>
      <textarea ref={box} readOnly rows={5} aria-label={words.text("textToCopy")} value={text} />
    </Panel>
  );
}

export async function copy(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    showMessage(currentWords().text("copied"));
  } catch {
    // A page on plain HTTP has no clipboard.
    openPanel(<CopyByHandPanel text={text} />);
  }
}
