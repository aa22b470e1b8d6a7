import { grouped } from "../../core/phrases.ts";
import { countLayouts } from "../solver/count.ts";
import type { Meter } from "../solver/meter.ts";
import type { FireballView } from "../view.ts";
import type { ShotChoice } from "./choose-shot.ts";
import { analyseOnce } from "./choose-shot.ts";
import type { Hint } from "./hint-parts.ts";
import { hintFrom } from "./hint-parts.ts";
import { pageOfShotReason } from "./shot-page.ts";
import { findShotReason } from "./shot-reason.ts";

/** The most informative cannon, and what it is good for, on one page. */
export function shotHint(
  view: FireballView,
  { cannon, layouts, bits, forecast }: ShotChoice,
  meter: Meter,
): Hint {
  const counts = forecast === null ? countLayouts(view, meter) : analyseOnce(view, meter);
  const reason = findShotReason(view, counts, cannon, forecast, meter);
  const title = view.shots.length === 0 ? "A good first shot" : "A good next shot";
  const page = pageOfShotReason(view.size, reason, title, `Fire ${cannon}.`);
  const details = `${grouped(layouts)} layouts fit. On average this shot gives ${bits.toFixed(1)} bits, and no cannon gives more. One bit halves the layouts.`;
  return hintFrom("shot", [{ ...page, details, stage: "do" }], { cannon });
}
