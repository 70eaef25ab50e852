// A review, as far as it has come, beside the replay's board.
import type { Game2048Element, Review } from "game-2048-element/lazy";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { useGameState } from "../state/game-state.js";
import { useWords } from "../state/language.js";
import { Button } from "../ui/button.js";
import { LossChart } from "./loss-chart.js";
import { costliestMoves } from "./mistakes.js";
import { riskValues, verdictText } from "./verdict.js";

const COSTLIEST_SHOWN = 3;

/** The figure is bold, wherever the language puts it. */
function Accuracy({ accuracy }: { accuracy: number }): VNode {
  const words = useWords();
  const [before, after] = words.text("accuracy").split("{percent}");
  return (
    <span>
      {before}
      <b>{words.percent(accuracy)}</b>
      {after}
    </span>
  );
}

interface ReviewSummaryProps {
  board: Game2048Element;
  review: Review;
  goTo: (index: number) => void;
}

export function ReviewSummary({ board, review, goTo }: ReviewSummaryProps): VNode {
  const words = useWords();
  const { moves, accuracy } = review;
  const index = useGameState(board, () => board.moves - board.firstMove);
  const costliest = useMemo(() => costliestMoves(moves, COSTLIEST_SHOWN), [moves]);
  // The verdict is on the move that was played from the board on show.
  const move = moves[index];
  const length = board.length - board.firstMove;
  const isWhole = moves.length >= length;
  const firstIndex = useMemo(() => index, []);

  useLayoutEffect(() => {
    // A player who has begun to look around is left where they are.
    if (isWhole && index === firstIndex) goTo(costliest[0]?.index ?? 0);
  }, [isWhole]);

  useLayoutEffect(() => {
    const pointAtBest = (): void => {
      const shown = moves[board.moves - board.firstMove];
      if (shown && shown.grade !== "best") board.point(shown.best);
    };
    pointAtBest();
    // Every change takes the arrow away, even one that stays on the same move.
    board.addEventListener("game-change", pointAtBest);
    return () => board.removeEventListener("game-change", pointAtBest);
  }, [board, moves]);

  return (
    <div>
      <p class="verdict" data-grade={move?.grade} role="status">
        {move
          ? verdictText(words, move)
          : words.text(index < length ? "notYetReviewed" : "noMoveFromHere")}
      </p>
      <div class="accuracy">
        <h3>{words.text("costliestMoves")}</h3>
        <Accuracy accuracy={accuracy} />
      </div>
      {costliest.length > 0 ? (
        <ol class="costliest">
          {costliest.map(({ index, risk, grade }) => (
            <li data-grade={grade}>
              <Button action={() => goTo(index)}>
                <small>{words.text("moveNumber", { move: board.firstMove + index + 1 })}</small>{" "}
                <b>{words.text("riskRise", riskValues(words, risk))}</b>
              </Button>
            </li>
          ))}
        </ol>
      ) : (
        <p class="costliest">{isWhole && words.text("noCostlyMoves")}</p>
      )}
      <LossChart moves={moves} length={length} index={index} goTo={goTo} />
    </div>
  );
}
