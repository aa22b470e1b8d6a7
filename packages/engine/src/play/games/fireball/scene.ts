import { couldBeAnswer } from "../../../fireball/hints/hiding-places.ts";
import type { KeyIdea } from "../../../fireball/ideas/key-idea.ts";
import { medalLimitsOf } from "../../../fireball/medals.ts";
import { isRange, mostPosts } from "../../../fireball/post-count.ts";
import type { Certainty } from "../../../fireball/review/review.ts";
import type { FireballView } from "../../../fireball/view.ts";
import { describeRule, describeSetting } from "../../../fireball/wording.ts";
import { boardPlayWords } from "../../../words/board-play.ts";
import { boardTermsWords } from "../../../words/board-terms.ts";
import { resultsWords } from "../../../words/results.ts";
import { sessionWords } from "../../../words/session.ts";
import type { Contest } from "../../session/match.ts";
import type { PendingJob } from "../../session/pending-job.ts";
import type { FireballMatch } from "./definition.ts";
import type { IsDailyOpen } from "./ending-buttons.ts";
import type { HintReader } from "./hint-reader.ts";
import { type MarkedParts, type MarkedScene, markedScene } from "./marked-scene.ts";
import type { PlayScene } from "./play-scene.ts";
import { type StatusScene, statusOf } from "./status.ts";
import { GAME_WORDS } from "./wording.ts";
import { describeWrongTry } from "./wrong-try.ts";

/** What a game of Fireball or a riddle shows. */
export interface FireballScene extends PlayScene, Pick<MarkedScene, "isAnswerReady"> {
  readonly game: FireballMatch["game"];
  /** The date whose daily puzzle this is. */
  readonly daily: string | null;
  readonly title: string;
  /** Such as ["Daily 2027-03-14", "assisted", "10 × 10"]. */
  readonly labels: readonly string[];
  /** Where the form for a new puzzle starts from. */
  readonly setting: Pick<FireballView, "rules" | "size" | "postCount">;
  readonly newLabel: string;
  readonly status: StatusScene;
  readonly whyNotCounted: string | null;
  /** Such as "Find 4 posts." */
  readonly goal: string;
  /** Null unless it has a twist. */
  readonly rule: string | null;
  /** Null under rules that keep no score. */
  readonly scoring: string | null;
  /** Whether it had moves when it was opened. */
  readonly isResumed: boolean;
  /** What to do next, for a player who has not yet done it. */
  readonly prompt: string | null;
  /** Why the posts that are marked do not solve a riddle. The board shows it. */
  readonly wrongTry: string | null;
  readonly contest: Contest | null;
}

export interface FireballSceneParts
  extends Pick<MarkedParts, "tried" | "sketch" | "showsPaths" | "isAsking"> {
  readonly match: FireballMatch;
  readonly reader: HintReader;
  readonly odds: PendingJob<"odds">;
  readonly certainty: Certainty | null;
  readonly keyIdea: KeyIdea | null;
  readonly isDailyOpen: IsDailyOpen | undefined;
}

/** With its posts on show, it goes without saying that a game is practice. */
function tutorialTags({ isOwn, store }: FireballMatch): string[] {
  return [
    ...(isOwn ? [] : [sessionWords.sharedTag()]),
    ...(store.getSnapshot().isAssisted ? [resultsWords.assistedTag()] : []),
  ];
}

function labelsOf(match: FireballMatch): string[] {
  const { view } = match.store;
  const [kind, size] = describeSetting(view);
  return [
    GAME_WORDS[match.game].label(kind, match),
    ...(view.traits.hasPostsOnShow ? tutorialTags(match) : match.tags),
    size,
  ];
}

function describeGoal({ postCount, traits }: FireballView): string {
  if (!isRange(postCount)) return boardPlayWords.goal({ count: postCount });
  return traits.hasPostsOnShow ? boardPlayWords.goalEveryPost() : boardPlayWords.goalInFog(postCount);
}

/** In fog a tick on every shot looks like the end, though a post may be missing. */
function looksFinished(view: FireballView): boolean {
  return view.marks.post.length < mostPosts(view.postCount) && couldBeAnswer(view, view.marks.post);
}

function promptOf(view: FireballView): string | null {
  const { shots, marks, traits, score, isOver, postCount } = view;
  if (isOver) return null;
  if (!traits.hasShotsToFire)
    return marks.post.length === 0 ? (describeRule(view) ?? boardPlayWords.promptRiddle()) : null;
  if (shots.length > 0 && looksFinished(view)) return boardPlayWords.promptOneMore();
  if (shots.length > 0 && marks.post.length > 0) return null;
  // A route marks nothing where the posts that turn it are on show.
  if (shots.length > 0)
    return traits.hasPostsOnShow ? boardPlayWords.promptMark() : boardPlayWords.promptDraw();
  if (traits.hasPostsOnShow) return boardPlayWords.promptTutorial();
  if (score !== null) return boardTermsWords.blackBoxRules();
  return isRange(postCount) ? boardPlayWords.promptFog(postCount) : boardPlayWords.promptFire();
}

export function fireballScene(parts: FireballSceneParts): FireballScene {
  const { match, reader, odds, certainty, keyIdea, isAsking, isDailyOpen } = parts;
  const { view, canUndo, canRedo } = match.store.getSnapshot();
  const { size, shots, isOver, revealed, traits } = view;
  const page = isAsking ? undefined : reader.page;
  const isUntouched =
    !isOver && view.marks.post.length === 0 && (!traits.hasShotsToFire || shots.length === 0);
  const rule = describeRule(view);
  const medalLimits = match.isOwn && match.standing === "counted" ? medalLimitsOf(view) : null;

  const marked = markedScene({
    ...parts,
    view,
    picture: page?.picture ?? keyIdea?.picture,
    highlight: reader.highlight,
    odds: odds.answer,
  });

  // A spread would build the board.
  return Object.assign(marked, {
    game: match.game,
    daily: match.daily,
    title: GAME_WORDS[match.game].title(match),
    setting: { rules: view.rules, size, postCount: view.postCount },
    newLabel: GAME_WORDS[match.game].newLabel(),
    labels: labelsOf(match),
    whyNotCounted: match.whyNotCounted,
    status: statusOf(view, medalLimits),
    goal: describeGoal(view),
    rule,
    scoring: view.score === null ? null : boardTermsWords.blackBoxRules(),
    isResumed: match.isResumed,
    prompt:
      isUntouched && match.contest ? [match.contest.text, rule].filter(Boolean).join(" ") : promptOf(view),
    showsOdds: odds.getSnapshot() !== null,
    hint: reader.scene(view),
    odds:
      odds.answer === null ? odds.waitScene : { text: odds.answer.text, isThinking: false, hasFailed: false },
    ending: match.late?.endingOf(match, certainty, isDailyOpen, keyIdea) ?? null,
    wrongTry: page ? null : describeWrongTry(view),
    contest: match.contest,
    can: {
      play: !isOver,
      undo: canUndo,
      redo: canRedo,
      apply: reader.movesOn(view).length > 0,
      paths: revealed === null,
      odds: !isOver && traits.hasOdds,
      fire: !isOver && traits.hasShotsToFire,
      check: !isOver && traits.hasAnswerToGive,
      review: isOver,
    },
  });
}
