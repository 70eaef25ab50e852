import { Fact } from "#board";
import { rank_cards, sum_up_cards } from "#engine";
import type { Size } from "../../engine/types.js";
import { Game } from "../../engine/game.js";
import { replayed } from "../slices.js";
import { exportBackup, importBackup } from "./backup.js";
import { cardOf, readableCard, summaryOf } from "./cards.js";
import { Catalogue, isFull } from "./catalogue.js";
import type { GameSummary, Library, Ranking, Stats } from "./types.js";

/** The library's calls, once its code has loaded. */
export class Shelves extends Catalogue implements Library {
  /** Takes a displaced game, then lets its keys in `localStorage` go. */
  async file(entry: string): Promise<void> {
    const card = cardOf(entry);
    const put = (text: string) =>
      this.write(async (games) => {
        const kept = await games.entry(card.id);
        if (!kept || (readableCard(kept)?.revision ?? 0) <= card.revision) games.put(card.id, text);
      });
    await put(entry).catch(async (error: unknown) => {
      // With no room left at all, a finished game keeps its rank. One in progress keeps its keys.
      if (!card.over || !isFull(error)) throw error;
      await put(card.text);
      this.owner.table()?.warn("storageFull");
    });
    this.owner.table()?.release(card.text);
  }

  async games(): Promise<GameSummary[]> {
    return [...(await this.#cardsFor(undefined)).games.values()];
  }

  /** Every card, a line each, for the engine to rank or sum up. */
  async #cardsFor(
    size: Size | undefined,
  ): Promise<{ games: Map<string, GameSummary>; lines: string; size: string }> {
    const { games, currentId } = await this.list();
    const summaries = games.map(({ card, hasReplay }) =>
      summaryOf(card, card.id === currentId, hasReplay),
    );
    return {
      games: new Map(summaries.map((game) => [game.id, game])),
      lines: games.map(({ card }) => card.text).join("\n"),
      size: String(size ?? `${this.table.fact(Fact.Rows)}x${this.table.fact(Fact.Columns)}`),
    };
  }

  async ranking(wanted?: Size): Promise<Ranking> {
    const { games, lines, size } = await this.#cardsFor(wanted);
    const ranked = JSON.parse(rank_cards(lines, size)) as string[][];
    const [unassisted = [], assisted = []] = ranked.map((ids) =>
      ids.flatMap((id) => games.get(id) ?? []),
    );
    return { unassisted, assisted };
  }

  async stats(wanted?: Size): Promise<Stats> {
    const { lines, size } = await this.#cardsFor(wanted);
    return JSON.parse(sum_up_cards(lines, size, Date.now())) as Stats;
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
