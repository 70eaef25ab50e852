import type { VNode } from "preact";

/** Fewer bars than this leave room, and don't grow wider. */
const FEWEST_SLOTS = 8;

interface BarChartProps {
  class: string;
  caption: string;
  /** For a screen reader. */
  description: string;
  values: number[];
  top: number;
  format: (value: number) => string;
}

export function BarChart({
  caption,
  description,
  values,
  top,
  format,
  ...props
}: BarChartProps): VNode {
  return (
    <figure class={`bar-chart ${props.class}`}>
      <figcaption>{caption}</figcaption>
      <div class="scale" aria-hidden="true">
        {[top, Math.round(top / 2), 0].map((value) => (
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
