// The library's IndexedDB. Cards and records are apart, so listing 10,000 games reads no moves.

const STORES = ["cards", "records"];

function done<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error ?? new Error("The library could not be read."));
  });
}

/** One transaction's view of the games, which are keyed by id. */
export class Games {
  #cards: IDBObjectStore;
  #records: IDBObjectStore;

  constructor(transaction: IDBTransaction) {
    this.#cards = transaction.objectStore("cards");
    this.#records = transaction.objectStore("records");
  }

  cards(): Promise<string[]> {
    return done(this.#cards.getAll() as IDBRequest<string[]>);
  }

  async idsWithReplay(): Promise<Set<IDBValidKey>> {
    return new Set(await done(this.#records.getAllKeys()));
  }

  async entry(id: string): Promise<string | undefined> {
    const read = (store: IDBObjectStore) => done(store.get(id) as IDBRequest<string | undefined>);
    const [card, record] = await Promise.all([read(this.#cards), read(this.#records)]);
    return card && record ? `${card}.${record}` : card;
  }

  put(id: string, entry: string): void {
    const [card, record] = entry.split(".");
    this.#cards.put(card, id);
    if (record) this.#records.put(record, id);
    else this.dropReplay(id);
  }

  dropReplay(id: string): void {
    this.#records.delete(id);
  }

  remove(id: string): void {
    this.#cards.delete(id);
    this.#records.delete(id);
  }

  clear(): void {
    this.#cards.clear();
    this.#records.clear();
  }
}

/** Resolves once the work is committed. The database is open only meanwhile, so nothing leaks. */
export async function transact<T>(
  storageKey: string,
  mode: IDBTransactionMode,
  work: (games: Games) => T | Promise<T>,
): Promise<T> {
  const opening = indexedDB.open(`game-2048:${storageKey}`, 1);
  opening.onupgradeneeded = () => STORES.forEach((name) => opening.result.createObjectStore(name));
  const database = await done(opening);
  try {
    // Strict, because the game's other copy is erased as soon as this one is committed.
    const transaction = database.transaction(STORES, mode, { durability: "strict" });
    const committed = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () =>
        reject(transaction.error ?? new Error("The library could not be written."));
    });
    const [result] = await Promise.all([work(new Games(transaction)), committed]);
    return result;
  } finally {
    database.close();
  }
}
