import { grouped } from "../../core/phrases.ts";
import type { Cannon } from "../geometry.ts";
import { isRange, mostPosts } from "../post-count.ts";
import type { Counts } from "../solver/count.ts";
import type { Meter } from "../solver/meter.ts";
import type { FireballView } from "../view.ts";
import type { ShotChoice } from "./choose-shot.ts";
import type { Hint } from "./hint-parts.ts";
import { hintFrom } from "./hint-parts.ts";
import { BIT_IN_FOG, pageOfShotReason, writeBits } from "./shot-page.ts";
import { findShotReason } from "./shot-reason.ts";

function hintToFire(
  view: FireballView,
  counts: Counts,
  { cannon, forecast }: Pick<ShotChoice, "cannon" | "forecast">,
  worth: string,
  meter: Meter,
): Hint {
  const reason = findShotReason(view, counts, cannon, forecast, meter);
  const usual = view.shots.length === 0 ? "A good first shot" : "A good next shot";
  const title = reason.kind === "hiding" ? "Is there one more?" : usual;
  const page = pageOfShotReason(view.size, reason, title, `Fire ${cannon}.`);
  const details = `${grouped(counts.layouts)} layouts fit. ${worth}`;
  return hintFrom("shot", [{ ...page, details, stage: "do" }], { cannon });
}

/** The most informative cannon, and what it is good for, on one page. */
export function shotHint(view: FireballView, counts: Counts, choice: ShotChoice, meter: Meter): Hint {
  const bit = isRange(view.postCount) ? BIT_IN_FOG : "One bit halves the layouts.";
  const worth = `On average this shot gives ${writeBits(view.postCount, choice.bits)} bits, and no cannon gives more. ${bit}`;
  return hintToFire(view, counts, choice, worth, meter);
}

/** The same for a cannon from `chooseShotRoughly`. */
export function roughShotHint(view: FireballView, counts: Counts, cannon: Cannon, meter: Meter): Hint {
  const worth = `To save you a wait, the coach chose the best cannon for those with fewer than ${mostPosts(view.postCount)} posts.`;
  return hintToFire(view, counts, { cannon, forecast: null }, worth, meter);
}
