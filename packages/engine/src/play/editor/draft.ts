// Posts that a player is still placing. They stay on this device: no address, code or export holds a draft.

import * as v from "valibot";
import { type Cell, cellsOf } from "../../fireball/geometry.ts";
import { SHOT_LIMITS, SIZES } from "../../fireball/levels.ts";
import type { SafeStore } from "../../saves/safe-store.ts";

export interface Draft {
  readonly size: number;
  /** With those that a smaller board has no room for, so that they return when it grows. */
  readonly posts: readonly Cell[];
  readonly shotLimit: number | null;
  readonly wantsRiddle: boolean;
}

const within = ({ min, max }: { min: number; max: number }): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

export function readDraft(storage: SafeStore, name: string): Draft | null {
  const schema = v.object({
    size: within(SIZES),
    posts: v.array(v.picklist(cellsOf(SIZES.max))),
    shotLimit: v.nullable(within(SHOT_LIMITS)),
    wantsRiddle: v.boolean(),
  });
  return storage.readJson(`drafts/${name}`, schema);
}

export function keepDraft(storage: SafeStore, name: string, draft: Draft): void {
  storage.write(`drafts/${name}`, JSON.stringify(draft));
}

export function dropDraft(storage: SafeStore, name: string): void {
  storage.remove(`drafts/${name}`);
}
