// An ending's headline, and the line under it.

import type { Medal } from "../../../core/medal.ts";
import { capitalised, counted } from "../../../core/phrases.ts";
import type { HiddenField } from "../../../fireball/post-count.ts";
import type { FireballView } from "../../../fireball/view.ts";
import { describePosts, describeSurplus, isOtherLayout } from "../../../fireball/wording.ts";
import type { FireballMatch } from "./definition.ts";

export function headlineOf({ ending, shots, score, traits }: FireballView): string {
  if (ending !== "solved") return score === null ? "Not solved" : `Not solved. Score ${score}`;
  if (score !== null) return `Solved! Score ${score}`;
  return traits.hasShotsToFire ? `Solved in ${counted(shots.length, "shot")}!` : "Solved!";
}

function streakOf({ streak }: FireballMatch): string | null {
  if (streak === "early") return "it counts towards a streak when its day comes";
  if (streak === null) return null;
  return streak > 1 ? `a streak of ${streak}` : "your streak has begun";
}

/** Like a medal, beating par takes a game that counts. */
function parOf({ par, standing, store: { view } }: FireballMatch): string | null {
  if (par === null) return null;
  return standing === "counted" && (view.score ?? view.shots.length) < par
    ? `you beat par ${par}!`
    : `par ${par}`;
}

/** `times` are a riddle's. */
export function winningLine(match: FireballMatch, medal: Medal | null, times: readonly string[]): string {
  const { revealed, marks } = match.store.view;
  const isTwin = revealed && isOtherLayout(marks.post, revealed.posts);
  const number = revealed?.postRange && `${counted(revealed.posts.length, "post")} in the fog`;
  const twin = isTwin ? "no shot tells your answer from the hidden one" : null;
  return capitalised(
    [medal, number, ...times, parOf(match), streakOf(match), twin].filter(Boolean).join(" · "),
  );
}

export function losingLine(
  { ending, marks }: FireballView,
  field: HiddenField,
  telltale: string | null,
): string {
  const { posts } = field;
  if (ending === "gave-up") return `You gave up. ${describePosts(field)}.`;
  const found = posts.filter((post) => marks.post.includes(post)).length;
  return `You found ${found} of ${counted(posts.length, "post")}${describeSurplus(marks.post, posts)}. ${telltale ?? `${describePosts(field)}.`}`;
}
