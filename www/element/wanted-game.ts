// The attributes that say which game is on the board.
import { RawWanted } from "#board";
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
