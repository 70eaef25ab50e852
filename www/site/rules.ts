import type { Rules } from "game-2048-element/lazy";
import type { Game } from "game-2048-element/engine";
import { game as board } from "./game.js";
import { sizeOf } from "./sizes.js";
import type { Words } from "./words.js";

export const SPRINT = { size: "4x4", goal: 2048, timeLimit: 180 } as const satisfies Rules;

export const rulesOf = (game: Game): Rules => ({
  size: sizeOf(game),
  goal: game.goal,
  moveLimit: game.moveLimit,
  timeLimit: game.timeLimit,
});

export const areSameRules = (one: Rules, other: Rules): boolean =>
  (["size", "goal", "moveLimit", "timeLimit"] as const).every((name) => one[name] === other[name]);

export const isUsual = (rules: Rules): boolean =>
  areSameRules(rules, { size: rules.size, goal: board.usualGoal(rules.size) });

/** The size, with whatever is not usual for it. */
export function rulesText(words: Words, rules: Rules): string {
  if (areSameRules(rules, SPRINT)) return words.text("sprint");
  const { size, goal, moveLimit, timeLimit } = rules;
  const parts = [
    words.size(size),
    goal !== board.usualGoal(size) && words.text("goalRule", { tile: String(goal) }),
    moveLimit && words.text("moveCount", { count: moveLimit }),
    timeLimit && words.duration(timeLimit * 1000),
  ];
  return words.list(parts.filter((part) => typeof part === "string"));
}
