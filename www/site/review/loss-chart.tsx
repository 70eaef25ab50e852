import type { ReviewedMove } from "game-2048-element/lazy";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { useWords } from "../state/language.js";
import type { IndexedMove } from "./mistakes.js";

const MOST_BARS = 120;

/** Heights go by the square root, so that a blunder does not flatten the rest. */
const heightOf = (loss: number): number => Math.sqrt(Math.min(loss, 100));

/** Cuts a game into equal stretches, and gives the costliest move of each. */
function costliestByStretch(moves: ReviewedMove[], length: number): IndexedMove[] {
  const count = Math.min(length, MOST_BARS);
  const costliest: IndexedMove[] = [];
  for (const [index, move] of moves.entries()) {
    const stretch = Math.floor((index * count) / length);
    if (move.loss > (costliest[stretch]?.loss ?? -1)) costliest[stretch] = { ...move, index };
  }
  return costliest;
}

function Bars({ bars, slots }: { bars: IndexedMove[]; slots: number }): VNode {
  const tallest = heightOf(Math.max(10, ...bars.map(({ loss }) => loss)));
  return (
    <>
      {bars.map(({ grade, loss }, at) => {
        const height = Math.max(2, (100 * heightOf(loss)) / tallest);
        return (
          <rect
            data-grade={grade}
            x={`${(100 * at) / slots}%`}
            y={`${100 - height}%`}
            width={`${80 / slots}%`}
            height={`${height}%`}
          />
        );
      })}
    </>
  );
}

interface LossChartProps {
  moves: ReviewedMove[];
  /** Of the whole game, whose later moves may still be waiting. */
  length: number;
  /** Of the move on show. */
  index: number;
  goTo: (index: number) => void;
}

/** The loss along a game. A tap on a bar goes to its move. */
export function LossChart({ moves, length, index, goTo }: LossChartProps): VNode {
  const words = useWords();
  const bars = useMemo(() => costliestByStretch(moves, length), [moves]);
  const slots = Math.min(length, MOST_BARS);
  // Only the cursor moves as a replay runs.
  const drawnBars = useMemo(() => <Bars bars={bars} slots={slots} />, [bars]);
  const cursor = `${(100 * Math.min(index + 0.4, length)) / length}%`;
  return (
    <svg
      class="loss-chart"
      role="img"
      aria-label={words.text("lossChart")}
      onClick={({ clientX, currentTarget }) => {
        const { left, width } = currentTarget.getBoundingClientRect();
        goTo(bars[Math.floor(((clientX - left) / width) * slots)]?.index ?? 0);
      }}
    >
      {drawnBars}
      <line x1={cursor} x2={cursor} y1="0" y2="100%" />
    </svg>
  );
}
