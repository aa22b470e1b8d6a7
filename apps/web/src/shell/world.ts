import type { Archive, World } from "@tinderbox/engine/play";
import { lateParts } from "./fetch-late-parts.ts";
import { localStore, tabStore } from "./local-store.ts";

export function browserWorld(archive?: Archive): World {
  return {
    shelf: localStore,
    runShelf: tabStore,
    archive,
    get late() {
      return lateParts.getSnapshot();
    },
    freshSeed: () => crypto.getRandomValues(new Uint32Array(4)).join(),
    now: () => new Date(),
  };
}
