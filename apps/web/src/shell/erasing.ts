// Other tabs hold games in memory, and would write them back after they were erased.

import { removeOwnKeys } from "./local-store.ts";
import type { Session } from "./session.ts";

/** A channel does not hear itself, so one serves both to tell and to listen. */
export const erasingChannel = new BroadcastChannel("tinderbox/erasing");

export function restartAtHome(): void {
  history.replaceState(null, "", "#/");
  location.reload();
}

export function followErasing({ run, lossMark }: Session): void {
  erasingChannel.onmessage = ({ data }) => {
    run.storage.close();
    if (data !== "erased") return;
    removeOwnKeys(() => sessionStorage);
    lossMark.clear();
    restartAtHome();
  };
}
