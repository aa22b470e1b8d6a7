import type { Pack, PackStore } from "@tinderbox/engine/play";
import { type DBSchema, type IDBPDatabase, openDB } from "idb";

interface Schema extends DBSchema {
  packs: { key: number; value: Pack };
}

/** Finished games in IndexedDB. Each pack has a higher key than those before it. */
export class DatabasePacks implements PackStore {
  #database: IDBPDatabase<Schema> | null = null;
  #lastKey = 0;
  #queue: Promise<unknown> = Promise.resolve();

  exchange(take: (added: Pack[]) => Pack[]): Promise<void> {
    return this.#inTurn(async (database) => {
      const transaction = database.transaction("packs", "readwrite", { durability: "strict" });
      const { store, done } = transaction;
      // WebKit freezes a page that is left, and its transaction would keep the next page out.
      const abort = (): void => {
        try {
          transaction.abort();
        } catch {
          // It is committing already.
        }
      };
      addEventListener("pagehide", abort);
      const work = async (): Promise<number[]> => {
        const unread = IDBKeyRange.lowerBound(this.#lastKey, true);
        const [keys, packs] = await Promise.all([store.getAllKeys(unread), store.getAll(unread)]);
        const toAdd = take(packs);
        this.#lastKey = keys.at(-1) ?? this.#lastKey;
        return Promise.all(toAdd.map((pack) => store.add(pack)));
      };
      // A transaction that fails gives its keys back, so they count only once it is done.
      const [addedKeys] = await Promise.all([work(), done]).finally(() =>
        removeEventListener("pagehide", abort),
      );
      this.#lastKey = addedKeys.at(-1) ?? this.#lastKey;
    });
  }

  erase(): Promise<void> {
    return this.#inTurn((database) => database.clear("packs"));
  }

  /** Each piece of work must know which keys the one before it read. */
  #inTurn(work: (database: IDBPDatabase<Schema>) => Promise<void>): Promise<void> {
    const result = this.#queue.then(async () => work(this.#database ?? (await this.#open())));
    this.#queue = result.catch(() => {});
    return result;
  }

  async #open(): Promise<IDBPDatabase<Schema>> {
    const close = (): void => {
      this.#database?.close();
      this.#database = null;
    };
    this.#database = await openDB<Schema>("tinderbox", 1, {
      upgrade: (database) => database.createObjectStore("packs", { autoIncrement: true }),
      blocking: close,
      terminated: close,
    });
    // If the database was deleted meanwhile, its keys begin again.
    this.#lastKey = 0;
    return this.#database;
  }
}
