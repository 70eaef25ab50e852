import type { Progress } from "game-2048-element/lazy";
import type { VNode } from "preact";
import { useWords } from "../state/language.js";

interface ProgressBarProps {
  stage: Progress["stage"] | "import" | "solve";
  /** From 0 to 1. */
  done: number;
}

export function ProgressBar({ stage, done }: ProgressBarProps): VNode {
  return (
    <label class="progress-bar">
      <span>{useWords().text(`progress.${stage}`)}</span>
      {/* As a property, a first value of 0 would be skipped, and the bar left indeterminate. */}
      <progress ref={(bar) => void (bar && (bar.value = done))} />
    </label>
  );
}
