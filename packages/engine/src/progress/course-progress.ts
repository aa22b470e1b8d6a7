import * as v from "valibot";
import { compareText } from "../core/phrases.ts";
import { tidy } from "../core/reading.ts";
import { Signal } from "../core/signal.ts";
import { oldLessonsDone } from "../saves/migrations.ts";
import type { SafeStore } from "../saves/safe-store.ts";

const KEY = "course";

/** The ids of the course's boards that are done. Unknown ids are kept, as they may be a later version's. */
export const CourseSchema = v.pipe(
  v.array(v.pipe(v.string(), v.transform(tidy), v.regex(/^[a-z0-9-]{1,40}$/))),
  v.maxLength(10_000),
);

function readDone(storage: SafeStore): string[] {
  const old = oldLessonsDone(storage).filter((id) => v.is(CourseSchema, [id]));
  return [...new Set([...(storage.readJson(KEY, CourseSchema) ?? []), ...old])].sort(compareText);
}

/** A set that only grows, so windows and devices merge by union. */
export class CourseProgress extends Signal<readonly string[]> {
  readonly #storage: SafeStore;

  constructor(storage: SafeStore) {
    super(readDone(storage));
    this.#storage = storage;
  }

  /** Takes up what another window has done. */
  refresh(): void {
    this.set(readDone(this.#storage));
  }

  add(ids: readonly string[]): void {
    if (ids.length === 0) return;
    this.#storage.update(KEY, CourseSchema, (done) =>
      [...new Set([...(done ?? []), ...ids])].sort(compareText),
    );
    this.refresh();
  }
}
