import { sum } from "../../core/numbers.ts";
import { counted, grouped } from "../../core/phrases.ts";
import { eachPostCount } from "../post-count.ts";
import { type Counts, countLayouts } from "../solver/count.ts";
import { countFairLayouts, MOST_LAYOUTS_TO_LIST } from "../solver/fair.ts";
import { choose } from "../solver/grid.ts";
import type { Meter } from "../solver/meter.ts";
import type { FireballView } from "../view.ts";
import { countsOfLayout } from "./one-layout.ts";

/** `cells` out of `layouts` is each cell's chance of a post, or else only its share of the fitting layouts. */
export interface Odds extends Counts {
  readonly kind: "chance" | "share";
  /** How many layouts fit the shots, twins included. */
  readonly fitting: number;
  readonly text: string;
}

export function findOdds(view: FireballView, meter: Meter): Odds {
  const counts = countLayouts(view, meter);
  const fitting = counts.layouts;
  const fit = `${grouped(fitting)} of ${counted(sum(eachPostCount(view.postCount).map((count) => choose(view.size ** 2, count))), "layout")} ${fitting === 1 ? "fits" : "fit"}`;
  if (view.traits.hasPostsOnShow && view.revealed !== null) {
    const text = `The posts are in plain sight here, so each cell is certain. Going by your shots alone, ${fit}.`;
    return { ...countsOfLayout(view.size, view.revealed.posts), kind: "chance", fitting, text };
  }
  if (!view.isFair || fitting > MOST_LAYOUTS_TO_LIST) {
    const text = `${fit}. Each number is the share of them, in percent, with a post on that cell.`;
    return { ...counts, kind: "share", fitting, text };
  }

  // A layout with a twin is never dealt, so it has no chance at all.
  const fair = countFairLayouts(view, meter);
  const dealt =
    fair.layouts < fitting ? `, and ${grouped(fair.layouts)} of those would be a fair puzzle` : "";
  const text = `${fit}${dealt}. Each number is the chance, in percent, of a post on that cell.`;
  return { ...fair, kind: "chance", fitting, text };
}
