import { LATE_PARTS, type LateParts } from "../play/late-parts.ts";
import { BOOK_JOBS, type BookJobs } from "../play/session/book-jobs.ts";
import type { World } from "../play/session/world.ts";
import type { KeyValueStore } from "../saves/key-value-store.ts";

export class MemoryStore implements KeyValueStore {
  readonly texts: Map<string, string> = new Map();

  read(key: string): string | null {
    return this.texts.get(key) ?? null;
  }

  write(key: string, text: string): void {
    this.texts.set(key, text);
  }

  swap(key: string, expected: string | null, text: string): boolean {
    if (this.read(key) !== expected) return false;
    this.write(key, text);
    return true;
  }

  remove(key: string): void {
    this.texts.delete(key);
  }

  list(folder: string): string[] {
    return [...this.texts.keys()]
      .filter((key) => key.startsWith(`${folder}/`))
      .map((key) => key.slice(folder.length + 1));
  }
}

/** A world with nothing random in it. Its clock moves on a second each time that it is read. */
export class TestWorld implements World {
  readonly shelf: MemoryStore = new MemoryStore();
  book?: BookJobs = BOOK_JOBS;
  late: LateParts = LATE_PARTS;
  time: number = new Date(2027, 0, 15, 12).getTime();
  #seeds = 0;

  freshSeed(): string {
    return `seed ${this.#seeds++}`;
  }

  now(): Date {
    this.time += 1000;
    return new Date(this.time);
  }
}
