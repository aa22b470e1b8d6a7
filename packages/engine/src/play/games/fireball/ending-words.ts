// An ending's headline, the line under it, and its verdict in full.

import type { Medal } from "../../../core/medal.ts";
import type { Cell } from "../../../fireball/geometry.ts";
import type { HiddenField } from "../../../fireball/post-count.ts";
import type { FireballView } from "../../../fireball/view.ts";
import { isOtherLayout } from "../../../fireball/wording.ts";
import { boardEndingWords } from "../../../words/board-ending.ts";
import type { FireballMatch } from "./definition.ts";
import type { RiddleEnding } from "./riddle-ending.ts";

export function headlineOf({ ending, shots, score, traits }: FireballView): string {
  if (ending !== "solved")
    return score === null ? boardEndingWords.notSolved() : boardEndingWords.notSolvedScore({ score });
  if (score !== null) return boardEndingWords.solvedScore({ score });
  return traits.hasShotsToFire
    ? boardEndingWords.solvedIn({ shots: shots.length })
    : boardEndingWords.solved();
}

function streakOf({ streak }: FireballMatch): string | null {
  if (streak === "early") return boardEndingWords.streakLater();
  return streak === null ? null : boardEndingWords.streak({ days: streak });
}

/** Like a medal, beating par takes a game that counts. */
function parOf({ par, standing, store: { view } }: FireballMatch): string | null {
  if (par === null) return null;
  return standing === "counted" && (view.score ?? view.shots.length) < par
    ? boardEndingWords.beatPar({ par })
    : boardEndingWords.par({ par });
}

function solvedLabel({ shots, score, traits }: FireballView, time: string | null): string {
  if (score !== null) return boardEndingWords.solvedScoreLabel({ score });
  if (traits.hasShotsToFire) return boardEndingWords.solvedInLabel({ shots: shots.length });
  return time === null ? boardEndingWords.solvedLabel() : boardEndingWords.solvedInTimeLabel({ time });
}

/** Under a key idea, it is the line that says "Solved". */
export function winningLine(
  match: FireballMatch,
  medal: Medal | null,
  riddle: RiddleEnding | null,
  isUnderIdea: boolean,
): string {
  const { view } = match.store;
  const { revealed, marks } = view;
  const time = riddle?.time ?? null;
  return [
    isUnderIdea ? solvedLabel(view, time) : time && boardEndingWords.timeLabel({ time }),
    medal && boardEndingWords.medal({ medal }),
    revealed?.postRange && boardEndingWords.postsInFog({ count: revealed.posts.length }),
    riddle?.bestLabel,
    parOf(match),
    streakOf(match),
    revealed && isOtherLayout(marks.post, revealed.posts) && boardEndingWords.twin(),
  ]
    .filter(Boolean)
    .join(" · ");
}

function describePosts({ posts, postRange }: HiddenField): string {
  const values = { posts, count: posts.length };
  return postRange ? boardEndingWords.postsWereInFog(values) : boardEndingWords.postsWere(values);
}

/** Only an answer in fog can have `extra` posts. */
function tallyOf(
  marked: readonly Cell[],
  { posts }: HiddenField,
): Record<"found" | "count" | "extra", number> {
  const found = posts.filter((post) => marked.includes(post)).length;
  return { found, count: posts.length, extra: Math.max(0, marked.length - posts.length) };
}

export function losingLine(
  { ending, marks }: FireballView,
  field: HiddenField,
  telltale: string | null,
): string {
  if (ending === "gave-up") return `${boardEndingWords.gaveUp()} ${describePosts(field)}`;
  return `${boardEndingWords.found(tallyOf(marks.post, field))} ${telltale ?? describePosts(field)}`;
}

function winningSentences(
  { marks, shots, traits }: FireballView,
  { posts, postRange }: HiddenField,
): string[] {
  if (!traits.hasShotsToFire) return [boardEndingWords.wellDone()];
  const solved = boardEndingWords.solvedIn({ shots: shots.length });
  const values = { posts, count: posts.length };
  if (isOtherLayout(marks.post, posts))
    return [solved, postRange ? boardEndingWords.twinWasInFog(values) : boardEndingWords.twinWas(values)];
  return postRange ? [solved, boardEndingWords.countWas(values)] : [solved];
}

/** Starts with "Solved" or "Not solved"; null while the game goes on. */
export function describeFireballEnding(view: FireballView): string | null {
  const { ending, revealed, marks, score } = view;
  if (ending === null || revealed === null) return null;
  const sentences =
    ending === "solved"
      ? winningSentences(view, revealed)
      : [
          ending === "gave-up"
            ? boardEndingWords.verdictGaveUp()
            : boardEndingWords.verdictWrong(tallyOf(marks.post, revealed)),
          describePosts(revealed),
        ];
  return [...sentences, ...(score === null ? [] : [boardEndingWords.finalScore({ score })])].join(" ");
}

export function describePar(par: number, { score }: Pick<FireballView, "score">): string {
  return score === null ? boardEndingWords.parInShots({ par }) : boardEndingWords.parInPoints({ par });
}
