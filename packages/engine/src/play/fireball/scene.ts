import { counted } from "../../core/phrases.ts";
import { movesFor } from "../../fireball/coach/follow.ts";
import { describePar } from "../../fireball/coach/review-wording.ts";
import { describeTelltale, findTelltale } from "../../fireball/coach/telltale.ts";
import type { Shot } from "../../fireball/flight.ts";
import { contradicted } from "../../fireball/flight.ts";
import { FIREBALL_RULES } from "../../fireball/rule-sets.ts";
import type { Marker } from "../../fireball/shots.ts";
import { markersOf } from "../../fireball/shots.ts";
import type { FireballView } from "../../fireball/view.ts";
import { faceOf, markedField } from "../../fireball/view.ts";
import {
  describeFireballEnding,
  describeMarks,
  describeSetting,
  describeShotsLeft,
} from "../../fireball/wording.ts";
import type { Advice, CoachScene } from "../advice.ts";
import { HOW_TO_PLAY } from "../how-to-play.ts";
import type { BoardScene } from "./board-scene.ts";
import { boardScene, endsOf, guessedPaths, truePaths } from "./board-scene.ts";
import type { FireballMatch } from "./definition.ts";

export interface ShotLine {
  readonly shot: Shot;
  readonly marker: Marker;
  /** Whether the marks explain it; null while they are not being judged. */
  readonly fits: boolean | null;
}

export interface FireballEndingScene {
  /** Starts with "Solved" or "Not solved". */
  readonly verdict: string;
  readonly isWin: boolean;
  /** What would have shown that a wrong answer was wrong. */
  readonly telltale: string | null;
  /** Null until it has been worked out. */
  readonly par: string | null;
}

export interface FireballScene {
  readonly view: FireballView;
  readonly title: string;
  /** Such as ["Daily 2027-03-14", "assisted", "10 × 10"]. */
  readonly labels: readonly string[];
  readonly whyNotCounted: string | null;
  readonly board: BoardScene;
  readonly shots: readonly ShotLine[];
  readonly shotsText: string;
  readonly marksText: string;
  /** What to do next, for a player who has not yet done it. */
  readonly prompt: string | null;
  /** Whether the right number of posts is marked, and they explain every shot, of which there is at least one. */
  readonly isAnswerReady: boolean;
  readonly showsPaths: boolean;
  readonly showsOdds: boolean;
  /** How well the marks explain the shots, while their paths are showing. */
  readonly pathsText: string | null;
  readonly hint: (CoachScene & { readonly applyLabel: string | null }) | null;
  readonly odds: CoachScene | null;
  readonly ending: FireballEndingScene | null;
  /** The actions that work now. */
  readonly can: Readonly<Record<"play" | "undo" | "redo" | "apply" | "review", boolean>>;
}

export interface FireballSceneParts {
  readonly match: FireballMatch;
  readonly hint: Advice<"hint">;
  readonly odds: Advice<"odds">;
  readonly showsPaths: boolean;
  /** Whether a question is up, which the shot list then backs with its verdicts. */
  readonly isAsking: boolean;
}

function labelsOf({ store: { view }, daily, tags, definition }: FireballMatch): string[] {
  const [kind = "", ...rest] = describeSetting(view);
  return [
    daily === null ? kind : `${definition.dailyTitle} ${daily}`,
    ...tags.filter((tag) => !(view.kind === "tutorial" && tag === "practice")),
    // The promise of one answer is left out where room is short.
    ...rest.slice(0, daily === null && tags.length === 0 ? undefined : 1),
  ];
}

function promptOf({ shots, marks, kind, score, isOver }: FireballView): string | null {
  if (isOver) return null;
  if (shots.length > 0) return marks.post.length === 0 ? "Choose a cell to mark a post there." : null;
  if (kind === "tutorial") return "The posts are showing. Fire a cannon and watch how they turn the ball.";
  return score === null ? "Fire a cannon to see where its ball comes out." : HOW_TO_PLAY.blackBox;
}

function endingOf({ store: { view }, par }: FireballMatch): FireballEndingScene | null {
  const verdict = describeFireballEnding(view);
  if (verdict === null) return null;
  const telltale = findTelltale(view);
  return {
    verdict,
    isWin: view.ending === "solved",
    telltale: telltale && describeTelltale(telltale),
    par: par === null ? null : describePar(par),
  };
}

function coachScene<Name extends "hint" | "odds">(advice: Advice<Name>): CoachScene | null {
  const text = advice.wait ?? advice.answer?.text;
  return text === undefined ? null : { text, isThinking: advice.isThinking, hasFailed: advice.hasFailed };
}

export function fireballScene({
  match,
  hint,
  odds,
  showsPaths,
  isAsking,
}: FireballSceneParts): FireballScene {
  const { view, canUndo, canRedo } = match.store.getSnapshot();
  const { size, shots, isOver, revealed } = view;
  const told = hint.answer;
  const canApply = told !== null && movesFor(told, view).length > 0;
  const isTesting = showsPaths && !isOver;
  const clashes = (isTesting || isAsking) && !isOver ? contradicted(markedField(view), shots) : null;
  const markers = markersOf(shots);
  const hintScene = coachScene(hint);

  return {
    view,
    title: FIREBALL_RULES[view.rules].title,
    labels: labelsOf(match),
    whyNotCounted: match.whyNotCounted,
    board: boardScene({
      size,
      shots,
      faceOf: (cell) => faceOf(view, cell),
      paths:
        isOver && revealed
          ? truePaths(revealed, shots)
          : isTesting
            ? guessedPaths(markedField(view), shots)
            : [],
      highlight: told && {
        marks: { post: told.posts, empty: told.empties },
        cannons: told.cannon ? [told.cannon] : endsOf(told.shots),
      },
      odds: odds.answer,
    }),
    shots: shots.map((shot) => ({
      shot,
      marker: markers.get(shot.cannon) ?? { kind: "back" },
      fits: clashes && !clashes.includes(shot),
    })),
    shotsText: describeShotsLeft(view),
    marksText: describeMarks(view),
    prompt: promptOf(view),
    isAnswerReady:
      shots.length > 0 &&
      view.marks.post.length === view.postCount &&
      contradicted(markedField(view), shots).length === 0,
    showsPaths: isTesting,
    showsOdds: odds.getSnapshot() !== null,
    pathsText:
      isTesting && clashes
        ? `Your marks explain ${shots.length - clashes.length} of ${counted(shots.length, "shot")}.`
        : null,
    hint: hintScene && {
      ...hintScene,
      applyLabel: canApply ? (told.cannon === null ? "Mark them for me" : "Shoot it for me") : null,
    },
    odds: coachScene(odds),
    ending: endingOf(match),
    can: { play: !isOver, undo: canUndo, redo: canRedo, apply: canApply, review: isOver },
  };
}
