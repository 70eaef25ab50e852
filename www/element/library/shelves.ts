import { Game } from "../../engine/game.js";
import { replayed } from "../slices.js";
import { exportBackup, importBackup } from "./backup.js";
import { cardOf, readableCard, summaryOf } from "./cards.js";
import { Catalogue } from "./catalogue.js";
import type { GameSummary, Library } from "./types.js";

/** The library's calls, once its code has loaded. */
export class Shelves extends Catalogue implements Library {
  /** Takes a displaced game, then lets its keys in `localStorage` go. */
  async file(entry: string): Promise<void> {
    const card = cardOf(entry);
    await this.write(async (games) => {
      const kept = await games.entry(card.id);
      if (!kept || (readableCard(kept)?.revision ?? 0) <= card.revision) games.put(card.id, entry);
    });
    this.owner.table()?.release(card.text);
  }

  async games(): Promise<GameSummary[]> {
    const { games, currentId } = await this.list();
    return games.map(({ card, hasReplay }) => summaryOf(card, card.id === currentId, hasReplay));
  }

  async #playable(id: string): Promise<string> {
    const entry = await this.entry(id);
    if (!entry.includes(".")) throw new Error("This game's moves were dropped to make room.");
    return entry;
  }

  async record(id: string): Promise<string> {
    const entry = await this.#playable(id);
    const game = Game.parse(entry.slice(entry.indexOf(".") + 1));
    try {
      game.seek(cardOf(entry).moves);
      return game.record;
    } finally {
      game.free();
    }
  }

  async resume(id: string): Promise<void> {
    const entry = await this.#playable(id);
    const replay = await replayed(entry);
    const [onBoard] = this.live().values();
    const isThere =
      onBoard?.card.id === String(id) && onBoard.card.revision >= cardOf(entry).revision;
    if (isThere) replay.free();
    else this.table.resume(replay);
  }

  async remove(id: string): Promise<void> {
    await this.entry(id);
    if (this.owner.key) await this.write((games) => games.remove(String(id)));
    this.table.forget(Number(id));
  }

  async clear(): Promise<void> {
    if (this.owner.key) await this.write((games) => games.clear());
    this.table.forget(undefined);
  }

  export(): Promise<string> {
    return exportBackup(this);
  }

  async import(text: string): Promise<number> {
    const changed = await importBackup(this, text);
    const [onBoard] = this.live().keys();
    if (onBoard && changed.has(onBoard)) await this.resume(onBoard);
    return changed.size;
  }
}
