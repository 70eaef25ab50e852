import type { ComponentChild, VNode } from "preact";
import { useWords } from "../state/language.js";
import type { WordName } from "../words.js";

/** A row of figures, each given under the name of its caption. An undefined one is left out. */
export function Figures(figures: Partial<Record<WordName, ComponentChild>>): VNode {
  const words = useWords();
  const given = Object.entries(figures).filter(([, value]) => value !== undefined);
  return (
    <dl class="figures">
      {given.map(([name, value]) => (
        <div>
          <dt>{words.text(name as WordName)}</dt>
          <dd translate={false}>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
