// The attributes and the options that say which game is on the board.
import { checkWanted } from "#board";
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
 */
export function wantedGame(
  host: Element,
  refused?: (error: CodedError, name: GameAttribute) => void,
  size = readAttribute(host, "size"),
): object {
  let accepted = {};
  for (const name of GAME_ATTRIBUTES) {
    const value = name === "size" ? size : readAttribute(host, name);
    const texts = { ...accepted, [propertyName(name)]: value };
    try {
      checkWanted(texts);
      accepted = texts;
    } catch (error) {
      refused?.(error as CodedError, name);
    }
  }
  return accepted;
}

export interface NewGameOptions extends RuleOptions {
  size?: Size;
  seed?: number;
  /** The UTC day's game, or that of a date such as `"2026-12-24"`. It has its own seed and rules. */
  daily?: boolean | string;
  /** The record of a game to beat, on its own seed and rules. */
  challenge?: string;
}
