import type { Watchable } from "@tinderbox/engine/play";
import { useSyncExternalStore } from "react";

export function useWatch<Value>({ subscribe, getSnapshot }: Watchable<Value>): Value {
  return useSyncExternalStore(subscribe, getSnapshot);
}
