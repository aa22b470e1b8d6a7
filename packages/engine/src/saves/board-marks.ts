import * as v from "valibot";
import { LONGEST_LOG } from "../core/log.ts";
import { compareText } from "../core/phrases.ts";
import type { SafeStore } from "./safe-store.ts";

const FOLDER = "boards";

const BoardIdSchema = v.pipe(v.string(), v.regex(/^[a-z0-9-]{1,40}$/));
const LogSchema = v.pipe(v.array(v.string()), v.maxLength(LONGEST_LOG));

/** By board id, its log. Unknown ids and words are kept, as they may be a later version's. */
export const BoardLogsSchema = v.record(BoardIdSchema, LogSchema);

export type BoardLogs = Readonly<Record<string, readonly string[]>>;

/** What the player has done on each course board, as the words of a log. Whoever reads one must replay it. */
export class BoardMarks {
  readonly #storage: SafeStore;

  constructor(storage: SafeStore) {
    this.#storage = storage;
  }

  read(id: string): readonly string[] {
    return this.#storage.readJson(`${FOLDER}/${id}`, LogSchema) ?? [];
  }

  /** An empty log forgets the board. */
  write(id: string, log: readonly string[]): void {
    if (log.length === 0) this.#storage.remove(`${FOLDER}/${id}`);
    else this.#storage.write(`${FOLDER}/${id}`, JSON.stringify(log));
  }

  all(): BoardLogs {
    const ids = (this.#storage.list(FOLDER) ?? []).filter((id) => v.is(BoardIdSchema, id)).sort(compareText);
    return Object.fromEntries(ids.map((id) => [id, this.read(id)]));
  }

  /** Of two logs for a board the longer is kept, whichever came first. Returns how many boards changed. */
  merge(logs: BoardLogs): number {
    const longer = Object.entries(logs).filter(([id, log]) => {
      const own = this.read(id);
      return (log.length - own.length || compareText(log.join(), own.join())) > 0;
    });
    for (const [id, log] of longer) this.write(id, log);
    return longer.length;
  }
}
