import {
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import type { KeyValueStore } from "@tinderbox/engine/play";

const EXTENSION = ".json";
/** A lock is held for one read and one write. One this old was left by a process that was killed. */
const STALE_LOCK_MILLISECONDS = 1500;
/** A draft is named after its file and its process. */
const LEFTOVER = /\.json\.(\d+|lock)$/;
/** Far longer than the slowest write. */
const LEFTOVER_MILLISECONDS = 10_000;
const PAUSE_MILLISECONDS = 5;
const MOST_RETRIES = 20;

/** `work`'s value, or `otherwise` if it fails with this error code. */
function unless<Value>(code: string, otherwise: Value, work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === code) return otherwise;
    throw error;
  }
}

function pause(): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, PAUSE_MILLISECONDS);
}

/** What Windows answers for a moment while another program, such as a virus scanner, has the file open. */
const BUSY = ["EPERM", "EBUSY", "EACCES"];

function patiently<Value>(work: () => Value): Value {
  for (let retries = 0; ; retries++) {
    try {
      return work();
    } catch (error) {
      if (retries === MOST_RETRIES || !BUSY.includes((error as NodeJS.ErrnoException).code ?? ""))
        throw error;
      pause();
    }
  }
}

/** Making a folder either works or finds it there, on every system, which makes it a lock. */
function whileLocked<Value>(lock: string, work: () => Value): Value {
  const take = (): boolean => {
    patiently(() => mkdirSync(lock));
    return true;
  };
  while (!unless("EEXIST", false, take)) {
    const age = Date.now() - (statSync(lock, { throwIfNoEntry: false })?.mtimeMs ?? Date.now());
    if (Math.abs(age) > STALE_LOCK_MILLISECONDS) rmSync(lock, { recursive: true, force: true });
    else pause();
  }
  try {
    return work();
  } finally {
    unless("ENOENT", undefined, () => patiently(() => rmdirSync(lock)));
  }
}

/** Removes the drafts and locks that killed processes left in a folder, among the names that begin with `start`. */
function removeLeftovers(folder: string, start: string): void {
  try {
    for (const name of readdirSync(folder).filter((each) => each.startsWith(start) && LEFTOVER.test(each))) {
      const path = join(folder, name);
      const age = Date.now() - (statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? Date.now());
      if (age > LEFTOVER_MILLISECONDS) rmSync(path, { recursive: true, force: true });
    }
  } catch {
    // They do no harm, and the next run tries again.
  }
}

/** One file a key. Each is written beside its place and renamed, so a kill leaves the old or the new. */
export class FileStore implements KeyValueStore {
  readonly #folder: string;
  readonly #tidied = new Set<string>();

  constructor(folder: string) {
    this.#folder = folder;
  }

  read(key: string): string | null {
    return unless("ENOENT", null, () => patiently(() => readFileSync(this.#pathOf(key), "utf8")));
  }

  /** Waiting for the disk guards against a power cut, not a kill. It is too slow for indexes, which can be rebuilt. */
  write(key: string, text: string, flush = false): void {
    const path = this.#makeRoomFor(key);
    const draft = `${path}.${process.pid}`;
    try {
      // It writes every byte or throws, so a full disk cannot put half a record in place of a whole one.
      writeFileSync(draft, text, { flush });
      patiently(() => renameSync(draft, path));
    } catch (error) {
      rmSync(draft, { force: true });
      throw error;
    }
  }

  swap(key: string, expected: string | null, text: string): boolean {
    return whileLocked(`${this.#makeRoomFor(key)}.lock`, () => {
      const isUnchanged = this.read(key) === expected;
      if (isUnchanged) this.write(key, text, !key.startsWith("index/"));
      return isUnchanged;
    });
  }

  remove(key: string): void {
    patiently(() => rmSync(this.#pathOf(key), { force: true }));
  }

  list(folder: string): string[] {
    this.#tidy(`${folder}/`);
    return unless("ENOENT", [], () => readdirSync(join(this.#folder, folder)))
      .filter((name) => name.endsWith(EXTENSION))
      .map((name) => name.slice(0, -EXTENSION.length));
  }

  #pathOf(key: string): string {
    return join(this.#folder, key + EXTENSION);
  }

  #makeRoomFor(key: string): string {
    mkdirSync(dirname(this.#pathOf(key)), { recursive: true });
    this.#tidy(key);
    return this.#pathOf(key);
  }

  /** Once a run. The top folder may hold other programs' files, so there only the key's own leftovers go. */
  #tidy(key: string): void {
    const [first = key] = key.split("/");
    if (this.#tidied.has(first)) return;
    this.#tidied.add(first);
    if (first === key) removeLeftovers(this.#folder, key + EXTENSION);
    else removeLeftovers(join(this.#folder, first), "");
  }
}
