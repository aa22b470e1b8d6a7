import type { Archive } from "@tinderbox/engine/play";
import { PREFIX } from "./local-store.ts";

/** Changes come in bursts, of thousands when games are moved. */
const QUIET_MILLISECONDS = 100;

interface Follower {
  /** Quick work that must come before the player's next move. */
  follow(): void;
  redraw(): void;
}

/** Keeps a tab in step with what the others store. */
export function followOtherTabs(
  archive: Archive | undefined,
  { follow, redraw }: Follower,
  signal: AbortSignal,
): void {
  let isReading = false;
  let isBehind = false;
  async function readArchive(): Promise<void> {
    isBehind = true;
    if (isReading) return;
    isReading = true;
    // A hidden tab may be frozen at any time, and its transaction would hold up every other tab.
    while (isBehind && !document.hidden) {
      isBehind = false;
      await archive?.refresh();
    }
    isReading = false;
  }

  const catchUp = (): void => {
    follow();
    redraw();
  };
  let timer: ReturnType<typeof setTimeout> | undefined;
  const onStorage = ({ key, newValue }: StorageEvent): void => {
    void readArchive();
    // Tabs of two releases rebuild each other's indexes, and would answer each other for ever.
    if (key?.startsWith(`${PREFIX}index/`)) return;
    if (newValue !== null) follow();
    clearTimeout(timer);
    timer = setTimeout(catchUp, QUIET_MILLISECONDS);
  };
  const onSight = (): void => {
    void readArchive();
    catchUp();
  };
  addEventListener("storage", onStorage, { signal });
  document.addEventListener("visibilitychange", onSight, { signal });
  signal.addEventListener("abort", () => clearTimeout(timer));
}
