import type { Review } from "game-2048-element/lazy";
import type { VNode } from "preact";
import { useWords } from "../state/language.js";
import { Button } from "../ui/button.js";

interface MomentsProps {
  review: Review;
  isLost: boolean;
  firstMove: number;
  /** Of the move on show. */
  index: number;
  goTo: (index: number) => void;
}

/** The few moves that cost most. A tap shows one on the board. */
export function Moments({ review, isLost, firstMove, index, goTo }: MomentsProps): VNode {
  const words = useWords();
  if (review.moments.length === 0) return <p class="lead">{words.text("noCostlyMoves")}</p>;
  return (
    <>
      <h3>{words.text(isLost ? "whatCostYou" : "costliestMoves")}</h3>
      <ol class="moments">
        {review.moments.map((at) => {
          const grade = review.moves[at]?.grade ?? "good";
          return (
            <li data-grade={grade}>
              <Button aria-pressed={at === index} action={() => goTo(at)}>
                <small>{words.text("moveNumber", { move: firstMove + at + 1 })}</small>{" "}
                {words.text(`grade.${grade}`)}
              </Button>
            </li>
          );
        })}
      </ol>
    </>
  );
}
