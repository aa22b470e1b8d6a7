// Other tabs hold games in memory, and would write them back after they were erased.

import type { Run } from "@tinderbox/engine/play";
import { removeOwnKeys } from "./local-store.ts";

/** A channel does not hear itself, so one serves both to tell and to listen. */
export const erasingChannel = new BroadcastChannel("tinderbox/erasing");

export function restartAtHome(): void {
  history.replaceState(null, "", "#/");
  location.reload();
}

export function followErasing(run: Run): void {
  erasingChannel.onmessage = ({ data }) => {
    run.storage.close();
    if (data !== "erased") return;
    removeOwnKeys(() => sessionStorage);
    restartAtHome();
  };
}
