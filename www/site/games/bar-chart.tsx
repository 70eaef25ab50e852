import type { VNode } from "preact";

/** Fewer bars than this leave room, and don't grow wider. */
const FEWEST_SLOTS = 8;

/** Twice a number such as 3, 40 or 5000, so that the scale's middle is round too. */
function roundTop(values: number[]): number {
  const half = Math.max(1, Math.max(...values) / 2);
  const step = 10 ** Math.floor(Math.log10(half));
  return 2 * Math.ceil(half / step) * step;
}

interface BarChartProps {
  class: string;
  caption: string;
  /** For a screen reader. */
  description: string;
  values: number[];
  top?: number;
  format: (value: number) => string;
}

export function BarChart({
  caption,
  description,
  values,
  top = roundTop(values),
  format,
  ...props
}: BarChartProps): VNode {
  return (
    <figure class={`bar-chart ${props.class}`}>
      <figcaption>{caption}</figcaption>
      <div class="scale" aria-hidden="true">
        {[top, top / 2, 0].map((value) => (
          <span>{format(value)}</span>
        ))}
      </div>
      <div
        class="bars"
        role="img"
        aria-label={description}
        style={{ "--slots": Math.max(values.length, FEWEST_SLOTS) }}
      >
        {values.map((value) => (
          <span title={format(value)} style={{ height: `${(value / top) * 100}%` }} />
        ))}
      </div>
    </figure>
  );
}
