import { counted, grouped, listOf, percentOf } from "../../core/phrases.ts";
import { isRange } from "../post-count.ts";
import { type Counts, countLayouts } from "../solver/count.ts";
import { countFairLayouts, MOST_LAYOUTS_TO_LIST } from "../solver/fair.ts";
import { choose } from "../solver/grid.ts";
import type { Meter } from "../solver/meter.ts";
import { weighed } from "../solver/weights.ts";
import type { FireballView } from "../view.ts";
import { countsOfLayout } from "./one-layout.ts";

/**
 * `cells` out of `layouts` is each cell's chance of a post, or else only its share of the fitting layouts.
 * In fog both are weights.
 */
export interface Odds extends Counts {
  readonly kind: "chance" | "share";
  /** How many layouts fit the shots, twins included. */
  readonly fitting: number;
  readonly text: string;
}

function describeFitting({ size, postCount }: FireballView, fitting: number): string {
  const layouts = isRange(postCount)
    ? counted(fitting, "layout")
    : `${grouped(fitting)} of ${counted(choose(size ** 2, postCount), "layout")}`;
  return `${layouts} ${fitting === 1 ? "fits" : "fit"}`;
}

/** "There are 4 (62%) or 5 (38%) posts." */
function describeNumbers(counts: Counts): string {
  const whole = weighed(counts).layouts;
  const possible = counts.parts?.filter(({ layouts }) => layouts > 0) ?? [];
  const [only] = possible;
  if (only && possible.length === 1) return `There must be ${counted(only.postCount, "post")}.`;
  const numbers = possible.map(
    ({ postCount, layouts, layoutWeight }) => `${postCount} (${percentOf(layouts * layoutWeight, whole)}%)`,
  );
  return `There are ${listOf(numbers, "or")} posts.`;
}

export function findOdds(view: FireballView, meter: Meter): Odds {
  const counts = countLayouts(view, meter);
  const fitting = counts.layouts;
  const fit = describeFitting(view, fitting);
  const isFog = isRange(view.postCount);
  if (view.traits.hasPostsOnShow && view.revealed !== null) {
    const text = `The posts are in plain sight here, so each cell is certain. Going by your shots alone, ${fit}.`;
    return { ...countsOfLayout(view.size, view.revealed.posts), kind: "chance", fitting, text };
  }
  if (!view.isFair || fitting > MOST_LAYOUTS_TO_LIST) {
    const weighting = isFog ? " Layouts with fewer posts count for more." : "";
    const text = `${fit}. Each number is the share of them, in percent, with a post on that cell.${weighting}`;
    return { ...weighed(counts), kind: "share", fitting, text };
  }

  // A layout with a twin is never dealt, so it has no chance at all.
  const fair = countFairLayouts(view, meter);
  const dealt =
    fair.layouts < fitting ? `, and ${grouped(fair.layouts)} of those would be a fair puzzle` : "";
  const opening = isFog ? describeNumbers(fair) : `${fit}${dealt}.`;
  const text = `${opening} Each number${isFog ? " on the board" : ""} is the chance, in percent, of a post on that cell.`;
  return { ...weighed(fair), kind: "chance", fitting, text };
}
