// The coach's numbers, in their public shape.
import { DIRECTIONS, type Direction } from "../engine/types.js";
import type { Grade, Hint, ReviewedMove } from "./types.js";

const GRADES: readonly Grade[] = ["best", "good", "inaccuracy", "mistake", "blunder"];

const directionOf = (number = 0): Direction => DIRECTIONS[number] ?? "up";

export function hintOf(numbers: Float32Array): Hint | undefined {
  if (numbers.length === 0) return undefined;
  const [values, losses]: [Hint["values"], Hint["losses"]] = [{}, {}];
  for (const [at, way] of DIRECTIONS.entries()) {
    const value = numbers[3 + 2 * at];
    if (!Number.isNaN(value)) [values[way], losses[way]] = [value, numbers[4 + 2 * at]];
  }
  const [direction, depth, trained] = [directionOf(numbers[0]), numbers[1] ?? 0, numbers[2] === 1];
  return { direction, values, losses, depth, trained };
}

export function addMoves(moves: ReviewedMove[], numbers: Float32Array): void {
  for (let at = 0; at < numbers.length; at += 4) {
    const [played, best, loss = 0, grade = 0] = numbers.subarray(at, at + 4);
    moves.push({
      played: directionOf(played),
      best: directionOf(best),
      loss,
      grade: GRADES[grade] ?? "best",
    });
  }
}
