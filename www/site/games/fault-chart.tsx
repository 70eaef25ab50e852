import type { Stats } from "game-2048-element/lazy";
import type { VNode } from "preact";
import { CommonestFault } from "../review/commonest-fault.js";
import { useWords } from "../state/language.js";
import { BarChart } from "./bar-chart.js";

/** Whether the player's commonest fault is getting rarer. */
export function FaultChart({ reason, rates, trend }: NonNullable<Stats["fault"]>): VNode {
  const words = useWords();
  const format = (rate: number): string => words.number(Math.round(rate * 10) / 10);
  return (
    <>
      <CommonestFault reason={reason} />
      <BarChart
        class="fault-chart"
        caption={words.sentences([
          words.text(`trend.${trend ?? "unknown"}`),
          words.text("faultCaption"),
        ])}
        description={words.text("faultChart", { rates: words.list(rates.map(format)) })}
        values={rates}
        top={2 * Math.ceil(Math.max(...rates) / 2)}
        format={format}
      />
    </>
  );
}
