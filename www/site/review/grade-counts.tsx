import type { Grade, ReviewedMove } from "game-2048-element/lazy";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { useWords } from "../state/language.js";

function countGrades(moves: ReviewedMove[]): [Grade, number][] {
  const counts = { best: 0, good: 0, inaccuracy: 0, mistake: 0, blunder: 0 };
  for (const { grade } of moves) counts[grade]++;
  return Object.entries(counts) as [Grade, number][];
}

export function GradeCounts({ moves }: { moves: ReviewedMove[] }): VNode {
  const words = useWords();
  const counts = useMemo(() => countGrades(moves), [moves]);
  return (
    <dl class="grade-counts">
      {counts.map(([grade, count]) => (
        <div data-grade={grade}>
          <dt>{words.text(`grade.${grade}`)}</dt>
          <dd>{words.number(count)}</dd>
        </div>
      ))}
    </dl>
  );
}
