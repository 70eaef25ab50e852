import type { VNode } from "preact";
import { useWords } from "../state/language.js";

const MOST_REASONS = 5;

/** Why each thing was left out of an export or an import. */
export function LeftOut({ errors }: { errors: Error[] }): VNode {
  const words = useWords();
  const unlisted = errors.length - MOST_REASONS;
  return (
    <ul class="left-out">
      {errors.slice(0, MOST_REASONS).map((error) => (
        <li>{words.error(error)}</li>
      ))}
      {unlisted > 0 && <li>{words.text("moreLeftOut", { count: unlisted })}</li>}
    </ul>
  );
}
