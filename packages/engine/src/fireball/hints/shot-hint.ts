import type { Message } from "../../core/words.ts";
import { hintsMessages } from "../../words/hints.ts";
import type { Cannon } from "../geometry.ts";
import { mostPosts } from "../post-count.ts";
import type { Counts } from "../solver/count.ts";
import type { Meter } from "../solver/meter.ts";
import type { FireballView } from "../view.ts";
import type { ShotChoice } from "./choose-shot.ts";
import type { Hint } from "./hint-parts.ts";
import { hintFrom } from "./hint-parts.ts";
import { explainBit, pageOfShotReason, writeBits } from "./shot-page.ts";
import { findShotReason } from "./shot-reason.ts";

function hintToFire(
  view: FireballView,
  counts: Counts,
  { cannon, forecast }: Pick<ShotChoice, "cannon" | "forecast">,
  worth: readonly Message[],
  meter: Meter,
): Hint {
  const reason = findShotReason(view, counts, cannon, forecast, meter);
  const usual = view.shots.length === 0 ? hintsMessages.firstShot() : hintsMessages.nextShot();
  const title = reason.kind === "hiding" ? hintsMessages.oneMore() : usual;
  const details = [hintsMessages.layoutsFit({ count: counts.layouts }), ...worth];
  const page = pageOfShotReason(view.size, reason, {
    title,
    text: [hintsMessages.fire({ cannon })],
    details,
  });
  return hintFrom("shot", [{ ...page, stage: "do", moves: null }], { cannon });
}

/** The most informative cannon, and what it is good for, on one page. */
export function shotHint(view: FireballView, counts: Counts, choice: ShotChoice, meter: Meter): Hint {
  const worth = [
    hintsMessages.bestShot({ bits: writeBits(view.postCount, choice.bits) }),
    explainBit(view.postCount),
  ];
  return hintToFire(view, counts, choice, worth, meter);
}

/** The same for a cannon from `chooseShotRoughly`. */
export function roughShotHint(view: FireballView, counts: Counts, cannon: Cannon, meter: Meter): Hint {
  const worth = [hintsMessages.roughShot({ count: mostPosts(view.postCount) })];
  return hintToFire(view, counts, { cannon, forecast: null }, worth, meter);
}
