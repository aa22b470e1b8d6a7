import type { KeyValueStore } from "@tinderbox/engine/play";

/** Other sites can share an origin, as on GitHub Pages. */
export const PREFIX = "tinderbox/";

/** Web storage, which writes before it returns. Where it is blocked, naming it throws, so each call names it afresh. */
function storeIn(storage: () => Storage): KeyValueStore {
  return {
    read: (key) => storage().getItem(PREFIX + key),
    write: (key, text) => storage().setItem(PREFIX + key, text),
    remove: (key) => storage().removeItem(PREFIX + key),

    swap(key, expected, text) {
      const isUnchanged = this.read(key) === expected;
      if (isUnchanged) this.write(key, text);
      return isUnchanged;
    },

    list(folder) {
      const start = `${PREFIX}${folder}/`;
      return Object.keys(storage()).flatMap((key) => (key.startsWith(start) ? key.slice(start.length) : []));
    },
  };
}

export const localStore = storeIn(() => localStorage);

/** It lasts as long as its tab. */
export const tabStore = storeIn(() => sessionStorage);

/** Removes all of Tinderbox's keys but those to keep. False if any stays. */
export function removeOwnKeys(storage: () => Storage, keep: readonly string[] = []): boolean {
  const own = (): string[] =>
    Object.keys(storage()).filter(
      (key) => key.startsWith(PREFIX) && !keep.includes(key.slice(PREFIX.length)),
    );
  try {
    for (const key of own()) storage().removeItem(key);
    return own().length === 0;
  } catch {
    return false;
  }
}

/** The characters of all its keys and texts, and of Tinderbox's. Blocked storage holds none. */
export function measureLocalStorage(): { all: number; own: number } {
  const sizes = { all: 0, own: 0 };
  try {
    for (const key of Object.keys(localStorage)) {
      const size = key.length + (localStorage.getItem(key)?.length ?? 0);
      sizes.all += size;
      if (key.startsWith(PREFIX)) sizes.own += size;
    }
  } catch {
    // A game that cannot be saved says so itself.
  }
  return sizes;
}
