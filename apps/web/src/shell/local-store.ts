import type { KeyValueStore } from "@tinderbox/engine/play";

/** Other sites can share an origin, as on GitHub Pages. */
const PREFIX = "tinderbox/";

/** Local storage, which writes before it returns. Where it is blocked, naming it throws, so each call names it afresh. */
export const localStore: KeyValueStore = {
  read: (key) => localStorage.getItem(PREFIX + key),
  write: (key, text) => localStorage.setItem(PREFIX + key, text),
  remove: (key) => localStorage.removeItem(PREFIX + key),

  swap(key, expected, text) {
    const isUnchanged = this.read(key) === expected;
    if (isUnchanged) this.write(key, text);
    return isUnchanged;
  },

  list(folder) {
    const start = `${PREFIX}${folder}/`;
    return Object.keys(localStorage).flatMap((key) => (key.startsWith(start) ? key.slice(start.length) : []));
  },
};
