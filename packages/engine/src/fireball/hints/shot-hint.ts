import { grouped } from "../../core/phrases.ts";
import { isRange } from "../post-count.ts";
import type { Counts } from "../solver/count.ts";
import type { Meter } from "../solver/meter.ts";
import type { FireballView } from "../view.ts";
import { BIT_IN_FOG, writeBits } from "./bits-wording.ts";
import type { ShotChoice } from "./choose-shot.ts";
import type { Hint } from "./hint-parts.ts";
import { hintFrom } from "./hint-parts.ts";
import { pageOfShotReason } from "./shot-page.ts";
import { findShotReason } from "./shot-reason.ts";

/** The most informative cannon, and what it is good for, on one page. */
export function shotHint(
  view: FireballView,
  counts: Counts,
  { cannon, layouts, bits, forecast }: ShotChoice,
  meter: Meter,
): Hint {
  const reason = findShotReason(view, counts, cannon, forecast, meter);
  const usual = view.shots.length === 0 ? "A good first shot" : "A good next shot";
  const title = reason.kind === "hiding" ? "Is there one more?" : usual;
  const page = pageOfShotReason(view.size, reason, title, `Fire ${cannon}.`);
  const bit = isRange(view.postCount) ? BIT_IN_FOG : "One bit halves the layouts.";
  const details = `${grouped(layouts)} layouts fit. On average this shot gives ${writeBits(view.postCount, bits)} bits, and no cannon gives more. ${bit}`;
  return hintFrom("shot", [{ ...page, details, stage: "do" }], { cannon });
}
