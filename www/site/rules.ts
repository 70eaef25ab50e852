import type { Rules } from "game-2048-element/lazy";
import { Game } from "game-2048-element/engine";
import { sizeOf, type BoardSize } from "./sizes.js";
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

/** Gives what `read` finds in a record's game, at its end. */
export function readRecord<Found>(record: string, read: (game: Game) => Found): Found {
  const game = Game.parse(record);
  try {
    return read(game);
  } finally {
    game.free();
  }
}

function usualRules(size: BoardSize): Rules {
  const game = new Game({ size });
  const rules = rulesOf(game);
  game.free();
  return rules;
}

export const isUsual = (rules: Rules): boolean => areSameRules(rules, usualRules(rules.size));

/** The size, with whatever is not usual for it. */
export function rulesText(words: Words, rules: Rules): string {
  if (areSameRules(rules, SPRINT)) return words.text("sprint");
  const { size, goal, moveLimit, timeLimit } = rules;
  const parts = [
    words.size(size),
    goal !== usualRules(size).goal && words.text("goalRule", { tile: String(goal) }),
    moveLimit && words.text("moveCount", { count: moveLimit }),
    timeLimit && words.duration(timeLimit * 1000),
  ];
  return words.list(parts.filter((part) => typeof part === "string"));
}
