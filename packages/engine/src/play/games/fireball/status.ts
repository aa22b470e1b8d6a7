// How a game stands: its shots, its marks and what they can still earn.

import type { Medal } from "../../../core/medal.ts";
import { range } from "../../../core/numbers.ts";
import type { MedalLimits } from "../../../fireball/medals.ts";
import { describeMedalLimits, medalFor } from "../../../fireball/medals.ts";
import type { FireballView } from "../../../fireball/view.ts";
import { describeMarks, describeShotsLeft } from "../../../fireball/wording.ts";
import { boardTermsWords } from "../../../words/board-terms.ts";
import { countExplained } from "./fit.ts";
import { testedField } from "./wrong-try.ts";

export interface StatusScene {
  readonly shotsText: string;
  readonly marksText: string;
  /** One for each shot that the game allows, with the medal that a win on it earns. Empty where there is no limit to keep to. */
  readonly gauge: readonly {
    readonly number: number;
    readonly isLeft: boolean;
    readonly medal: Medal | null;
  }[];
  /** Null where no medal can be won any more. */
  readonly medalsText: string | null;
}

/** What is left to fire, or in a riddle how much is explained. */
export function describeShots(view: FireballView): string {
  return view.traits.hasShotsToFire
    ? describeShotsLeft(view)
    : boardTermsWords.shotsExplained(countExplained(testedField(view), view.shots));
}

export function statusOf(view: FireballView, limits: MedalLimits | null): StatusScene {
  const { shots, shotLimit, traits } = view;
  const allowed = traits.hasShotsToFire && shotLimit !== null ? range(1, shotLimit) : [];
  return {
    shotsText: describeShots(view),
    marksText: describeMarks(view),
    gauge: allowed.map((number) => ({
      number,
      isLeft: number > shots.length,
      medal: limits && medalFor(limits, number),
    })),
    medalsText: limits && describeMedalLimits(limits),
  };
}
