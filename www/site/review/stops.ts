// A review is shown one stop at a time: each moment, or else the turning point, and then what to work on.
import type { Review } from "game-2048-element/lazy";
import type { Words } from "../words.js";

export interface Stop {
  /** Of the move that was played from the board to show. */
  index: number;
  heading: string;
  sentence: string;
}

interface Reviewed {
  review: Review;
  firstMove: number;
  isOver: boolean;
}

function moments({ review, firstMove }: Reviewed, words: Words): Stop[] {
  return review.moments.flatMap((index, at) => {
    const [move, stake] = [review.moves[index], review.stakes[at]];
    if (!move || !stake) return [];
    const cost = words.text("momentCost", {
      played: words.text(`directionName.${move.played}`),
      tile: String(stake.tile),
      before: words.wholePercent(stake.best),
      after: words.wholePercent(stake.played),
    });
    const place = { place: at + 1, length: review.moments.length, move: firstMove + index + 1 };
    const better = words.text("betterMove", { best: words.text(`direction.${move.best}`) });
    const sentence = words.sentences([cost, stake.reason && words.reason(stake.reason), better]);
    return { index, heading: words.text("momentPlace", place), sentence };
  });
}

function turningPoint({ review, firstMove }: Reviewed, words: Words): Stop[] {
  if (!review.turningPoint) return [];
  const { move: index, isForced, before, after } = review.turningPoint;
  const sentence = words.text(isForced ? "turnedByForce" : "turnedByTile", {
    before: words.wholePercent(before),
    after: words.wholePercent(after),
  });
  return [
    { index, heading: words.text("turningPoint", { move: firstMove + index + 1 }), sentence },
  ];
}

function advice({ endgame, fault }: Review, words: Words): string {
  if (endgame) return words.text("adviceEndgame", { tile: String(endgame) });
  if (fault === "stray") return words.text("adviceCorner");
  return fault ? words.text("adviceFault", { fault: words.text(`fault.${fault}`) }) : "";
}

export function stopsOf(reviewed: Reviewed, words: Words): Stop[] {
  const { review, isOver } = reviewed;
  const found = [...moments(reviewed, words), ...turningPoint(reviewed, words)];
  const isLuck = isOver && review.fault !== "stray";
  const blameless = found.length === 0 && words.text(isLuck ? "badLuck" : "noCostlyMoves");
  const sentence = words.sentences([blameless, advice(review, words)]) || words.text("adviceNone");
  return [...found, { index: review.moves.length, heading: words.text("adviceHeading"), sentence }];
}
