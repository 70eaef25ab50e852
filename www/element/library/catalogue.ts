import type { RawTable } from "#board";
import { breathe } from "../slices.js";
import { cardOf, readableCard, type Card } from "./cards.js";
import { transact, type Games } from "./database.js";
import type { Owner } from "./door.js";

export interface Listed {
  card: Card;
  hasReplay: boolean;
  /** Its whole entry, if the game is in `localStorage` or on the board. */
  live?: string;
}

const CARDS_PER_SLICE = 500;

export function isFull(error: unknown): boolean {
  return error instanceof DOMException && error.name === "QuotaExceededError";
}

/** Drops the moves of the oldest quarter of the finished games. False if none has any left. */
async function dropOldestReplays(games: Games): Promise<boolean> {
  const [cards, replays] = await Promise.all([games.cards(), games.idsWithReplay()]);
  const finished = cards
    .flatMap((text) => readableCard(text) ?? [])
    .filter(({ over, id }) => over && replays.has(id));
  finished.sort((a, b) => a.updated - b.updated);
  finished.slice(0, Math.ceil(finished.length / 4)).forEach(({ id }) => games.dropReplay(id));
  return finished.length > 0;
}

/** The games in `localStorage` and those in the database, seen as one collection. */
export class Catalogue {
  constructor(readonly owner: Owner) {}

  get table(): RawTable {
    const table = this.owner.table();
    if (!table) throw new Error("The game has left the page, or changed its storage key.");
    return table;
  }

  /** With no database to read, the games in progress are still there to list and back up. */
  async read<T>(work: (games: Games) => Promise<T>): Promise<T | undefined> {
    if (!this.owner.key) return undefined;
    return transact(this.owner.key, "readonly", work).catch((error: unknown) => {
      if (error instanceof DOMException && error.name !== "SecurityError") throw error;
      return undefined;
    });
  }

  async write<T>(work: (games: Games) => T | Promise<T>): Promise<T> {
    if (!this.owner.key) throw new Error("This game has no storage key, so it keeps nothing.");
    for (;;) {
      try {
        return await transact(this.owner.key, "readwrite", work);
      } catch (error) {
        if (!isFull(error) || !(await transact(this.owner.key, "readwrite", dropOldestReplays)))
          throw error;
        this.owner.table()?.warn("storageFull");
      }
    }
  }

  /** The game on the board is first. */
  live(): Map<string, Required<Listed>> {
    const entries = this.table.entries().split("\n");
    const listed = entries.map((live) => ({ card: cardOf(live), hasReplay: true, live }));
    return new Map(listed.map((game) => [game.card.id, game]));
  }

  /** The newest revision of every game that has been played, and the id of the one on the board. */
  async list(): Promise<{ games: Listed[]; currentId: string | undefined }> {
    // Before the database: a game leaves `localStorage` only after it has arrived there.
    const live = this.live();
    const games = new Map<string, Listed>(live);
    const [cards, replays] =
      (await this.read((all) => Promise.all([all.cards(), all.idsWithReplay()]))) ?? [];
    for (const [at, text] of (cards ?? []).entries()) {
      // A key press gets its turn in between.
      if (at % CARDS_PER_SLICE === CARDS_PER_SLICE - 1) await breathe();
      const card = readableCard(text);
      if (card && card.revision > (games.get(card.id)?.card.revision ?? -1)) {
        games.set(card.id, { card, hasReplay: replays?.has(card.id) ?? false });
      }
    }
    const played = [...games.values()].filter(({ card }) => card.wasPlayed);
    return {
      games: played.sort((a, b) => b.card.updated - a.card.updated),
      currentId: [...live.keys()][0],
    };
  }

  async entry(id: string): Promise<string> {
    const live = this.live().get(String(id));
    const filed = await this.read((games) => games.entry(String(id)));
    const entry =
      filed && cardOf(filed).revision > (live?.card.revision ?? -1) ? filed : live?.live;
    if (!entry) throw new Error(`The library has no game "${String(id)}".`);
    return entry;
  }
}
