// What a screen keeps with its entry in the browser's history, so that Back, Forward and a reload lose none of it.
import type { EditorMemory, ReviewScene } from "@tinderbox/engine/play";
import { useEffect, useEffectEvent } from "react";
import { changeEntry, currentEntry } from "./history-entry.ts";

export interface KeptWork {
  readonly editor?: EditorMemory;
  readonly bookmark?: ReviewScene["bookmark"];
}

// WebKit throws after 100 changes to the history in 10 seconds. Past this many, changes wait their turn.
const MOST_AT_ONCE = 30;
const PERIOD_MILLISECONDS = 10_000;
const PAUSE_MILLISECONDS = 300;

let recent: number[] = [];

/** Returns how to cancel a change that is still waiting. */
function keep(work: KeptWork, hash: string | undefined): () => void {
  recent = recent.filter((time) => performance.now() - time < PERIOD_MILLISECONDS);
  function change(): void {
    recent.push(performance.now());
    changeEntry({ work }, hash);
  }
  if (recent.length < MOST_AT_ONCE) {
    change();
    return () => {};
  }
  const timer = setTimeout(change, PAUSE_MILLISECONDS);
  return () => clearTimeout(timer);
}

export function keptWork(): KeptWork {
  return currentEntry().work ?? {};
}

/** Keeps the entry, and its address if one is given, up to date without adding to the history. */
export function useKeptWork(work: KeptWork, hash?: string): void {
  const contents = JSON.stringify([work, hash]);
  const keepLatest = useEffectEvent((_contents: string) => keep(work, hash));
  useEffect(() => keepLatest(contents), [contents]);
}
