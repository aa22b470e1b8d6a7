import { percentOf } from "../../core/phrases.ts";
import { type Message, say } from "../../core/words.ts";
import { postOddsMessages } from "../../words/post-odds.ts";
import { sayAll } from "../pictures/picture.ts";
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
  /** The messages in the text, as data. */
  readonly said: readonly Message[];
}

type OddsWords = Pick<Odds, "text" | "said">;

function wordsOf(...said: Message[]): OddsWords {
  return { text: sayAll(said), said };
}

function describeFitting({ size, postCount }: FireballView, count: number): Message {
  return isRange(postCount)
    ? postOddsMessages.layoutsFit({ count })
    : postOddsMessages.someOfAllFit({ count, total: choose(size ** 2, postCount) });
}

/** "There are 4 (62%) or 5 (38%) posts." */
function describeFog(fair: Counts): OddsWords {
  const whole = weighed(fair).layouts;
  const possible = fair.parts?.filter(({ layouts }) => layouts > 0) ?? [];
  const [only] = possible;
  const key = postOddsMessages.numbersAreChances();
  if (only && possible.length === 1)
    return wordsOf(postOddsMessages.countIsKnown({ count: only.postCount }), key);
  const choices = possible.map(({ postCount, layouts, layoutWeight }) =>
    postOddsMessages.countWithChance({ count: postCount, percent: percentOf(layouts * layoutWeight, whole) }),
  );
  const { text, said } = wordsOf(postOddsMessages.countIsOpen({ countChoices: choices.map(say) }), key);
  return { text, said: [...said, ...choices] };
}

export function findOdds(view: FireballView, meter: Meter): Odds {
  const counts = countLayouts(view, meter);
  const fitting = counts.layouts;
  const fit = describeFitting(view, fitting);
  const isFog = isRange(view.postCount);
  if (view.traits.hasPostsOnShow && view.revealed !== null) {
    const words = wordsOf(postOddsMessages.inPlainSight(), postOddsMessages.byShotsAlone({ count: fitting }));
    return { ...countsOfLayout(view.size, view.revealed.posts), kind: "chance", fitting, ...words };
  }
  if (!view.isFair || fitting > MOST_LAYOUTS_TO_LIST) {
    const weighting = isFog ? [postOddsMessages.fewerCountMore()] : [];
    return {
      ...weighed(counts),
      kind: "share",
      fitting,
      ...wordsOf(fit, postOddsMessages.numbersAreShares(), ...weighting),
    };
  }

  // A layout with a twin is never dealt, so it has no chance at all.
  const fair = countFairLayouts(view, meter);
  const dealt = fair.layouts < fitting ? [postOddsMessages.fairOnes({ count: fair.layouts })] : [];
  const words = isFog ? describeFog(fair) : wordsOf(fit, ...dealt, postOddsMessages.numbersAreChances());
  return { ...weighed(fair), kind: "chance", fitting, ...words };
}
