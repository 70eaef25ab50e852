import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useWords } from "../state/language.js";
import { Button } from "../ui/button.js";
import { useClosePanel } from "../ui/panel.js";

interface RoundSummaryProps {
  solved: number;
  length: number;
  areKept: boolean | undefined;
}

export function RoundSummary({ solved, length, areKept }: RoundSummaryProps): VNode {
  const [words, close] = [useWords(), useClosePanel()];
  const heading = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => heading.current?.focus(), []);
  return (
    <div class="round-summary">
      <p ref={heading} class="lead" tabIndex={-1}>
        {words.text("roundResult", { solved, length })}
      </p>
      {areKept && <p class="note">{words.text("roundComesRound")}</p>}
      <div class="actions">
        <Button class="primary" action={close}>
          {words.text("close")}
        </Button>
      </div>
    </div>
  );
}
