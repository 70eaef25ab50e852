// The attributes and the options that say which game is on the board.
import { RawWanted } from "#board";
import { checkOptions, optional } from "../engine/arguments.js";
import { dayOf } from "../engine/days.js";
import { badArgument } from "../engine/errors.js";
import type { RuleOptions, Size } from "../engine/types.js";
import { propertyName, readAttribute } from "./attributes.js";
import type { CodedError } from "./errors.js";

/** In the order that they are checked. */
export const GAME_ATTRIBUTES = ["size", "seed", "goal", "move-limit", "time-limit"] as const;

export type GameAttribute = (typeof GAME_ATTRIBUTES)[number];

export const isGameAttribute = (name: string): name is GameAttribute =>
  GAME_ATTRIBUTES.includes(name as GameAttribute);

/**
 * A bad value counts as absent. Each is checked with those before it, since a goal must suit the size.
 * @param size Stands in for the attribute.
 * @internal The package's types cannot name the wasm's.
 */
export function wantedGame(
  host: Element,
  refused?: (error: CodedError, name: GameAttribute) => void,
  size = readAttribute(host, "size"),
): RawWanted {
  let accepted = {};
  for (const name of GAME_ATTRIBUTES) {
    const value = name === "size" ? size : readAttribute(host, name);
    const texts = { ...accepted, [propertyName(name)]: value };
    try {
      new RawWanted(texts).free();
      accepted = texts;
    } catch (error) {
      refused?.(error as CodedError, name);
    }
  }
  return new RawWanted(accepted);
}

export interface NewGameOptions extends RuleOptions {
  size?: Size;
  seed?: number;
  /** The UTC day's game, or that of a date such as `"2026-12-24"`. It has its own seed and rules. */
  daily?: boolean | string;
  /** The record of a game to beat, on its own seed and rules. */
  challenge?: string;
}

/** @internal */
export function wantedByOptions(options: NewGameOptions): RawWanted {
  const { size, seed, goal, moveLimit, timeLimit, daily, challenge } = checkOptions(options);
  const others = {
    seed: optional(seed),
    goal: optional(goal),
    moveLimit: optional(moveLimit),
    timeLimit: optional(timeLimit),
  };
  const hasOthers = Object.values(others).some(Boolean);
  if (challenge && (hasOthers || size || daily))
    throw badArgument(new RangeError("A challenge has its own seed and rules."));
  if (daily && (hasOthers || !/^4(x4)?$/.test(String(size ?? 4))))
    throw badArgument(new RangeError("The daily game is 4x4, with its own seed and rules."));
  if (challenge) return RawWanted.challenge(String(challenge));
  return daily ? RawWanted.daily(dayOf(daily)) : new RawWanted({ size: optional(size), ...others });
}
