// What a record holds. This needs the engine, which must have been started.
import { Game } from "game-2048-element/engine";

/** Gives what `read` finds in a record's game, at its end. */
export function readRecord<Found>(record: string, read: (game: Game) => Found): Found {
  const game = Game.parse(record);
  try {
    return read(game);
  } finally {
    game.free();
  }
}
