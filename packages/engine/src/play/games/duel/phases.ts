// The scene of each phase of a duel.

import { describeTurnOver, describeWhoIsUp, isPerson, subjectOf } from "../../../core/seats.ts";
import {
  checkIsNew,
  forBoth,
  otherSeat,
  SEAT_NUMBERS,
  type SeatNumber,
} from "../../../fireball/duel/state.ts";
import { type DuelView, isComputerUp, isHolderSeeking, turnsTaken } from "../../../fireball/duel/view.ts";
import { LEVEL_NAMES, LEVELS } from "../../../fireball/levels.ts";
import { allowsPosts, isRange } from "../../../fireball/post-count.ts";
import type { FireballView } from "../../../fireball/view.ts";
import { duelWords } from "../../../words/duel.ts";
import { duelTypedWords } from "../../../words/duel-typed.ts";
import { namesWords } from "../../../words/names.ts";
import { HOW_TO_PLAY } from "../../course/how-to-play.ts";
import { tallyOf } from "../../seats/tally.ts";
import type { Interlude } from "../../session/turns.ts";
import { markedScene } from "../fireball/marked-scene.ts";
import type { Marking } from "../fireball/marking.ts";
import { bareScene } from "../fireball/play-scene.ts";
import { statusOf } from "../fireball/status.ts";
import { type Computers, isLastChance } from "./computers.ts";
import type { DuelMatch } from "./definition.ts";
import type { Hiding } from "./hiding.ts";
import type { DuelBasics, DuelScene, HidingScene, OverScene, RacingScene } from "./scene.ts";
import { playerAt, sideOf } from "./sides.ts";
import {
  describeCover,
  describeEnding,
  describeHider,
  describeHidingTask,
  describeLevel,
  describeRace,
  describeThreat,
  describeTypedHiding,
  introduceDuel,
} from "./wording.ts";

export interface DuelSceneParts {
  readonly match: DuelMatch;
  readonly isCovered: boolean;
  readonly hiding: Hiding;
  readonly marking: Marking;
  readonly computers: Computers;
  readonly stall: Interlude | null;
  /** What the open question is about, if there is one. */
  readonly asking: "clash" | "other" | null;
}

type Own<Scene> = Omit<Scene, Exclude<keyof DuelBasics, "headline" | "line">>;

/** A seeker's board, with the chosen cells as its marks. */
export function hidingView({ seekers }: DuelView, { chosen }: Hiding): FireballView {
  return { ...seekers[0].board, marks: { post: chosen, maybe: [], empty: [] } };
}

export function describeChosen({ postCount, marks }: FireballView): string {
  const count = marks.post.length;
  return isRange(postCount)
    ? duelWords.chosenOfRange({ ...postCount, count })
    : duelWords.chosen({ count, total: postCount });
}

function hidingScene(view: DuelView, hider: SeatNumber, hiding: Hiding): Own<HidingScene> {
  const board = hidingView(view, hiding);
  const play = bareScene(board, hiding.board(), { fire: true, apply: false });
  const isReady = allowsPosts(board.postCount, hiding.chosen.length) && hiding.twinText === null;
  // In fog the task still says how many more may be chosen.
  const task =
    isReady && !isRange(board.postCount) ? duelWords.tryACannon() : describeHidingTask(view, hider);
  return {
    phase: "hiding",
    seat: hider,
    headline: describeHider(view, hider),
    line: hiding.twinText ?? task,
    play: { ...play, can: { ...play.can, play: true } },
    countText: describeChosen(board),
    typedCount: isRange(board.postCount) ? duelWords.choiceNoted() : describeChosen(board),
    isReady,
    buttons: { hide: duelWords.hideThem(), deal: duelWords.dealForMe() },
    offer: hiding.offer && duelWords.moveAndHide(),
    typedHelp: hiding.offer ? duelTypedWords.howToHideFair({ command: "fair" }) : describeTypedHiding(view),
    typedDraft: hiding.chosen.length > 0 ? duelTypedWords.choiceKept({ check: "check" }) : null,
  };
}

function racingScene({ match, marking, computers, stall, asking }: DuelSceneParts): Own<RacingScene> {
  const { view, canUndo, canRedo } = match.store.getSnapshot();
  const { seats, up, holder, needsHandOver, people } = view;
  const { board, wrongAnswers } = view.seekers[holder];
  const sides = forBoth((seat) => sideOf(view, seat, computers.progress[seat]));
  const { tried, sketch, showsPaths } = marking;
  const marked = markedScene({
    view: board,
    tried,
    sketch,
    showsPaths: showsPaths && people > 0,
    isAsking: asking === "clash",
  });
  const canAct = isHolderSeeking(view) && !needsHandOver;
  const bare = bareScene(board, sides[holder].board, { fire: canAct, apply: false });
  const rival = computers.progress[otherSeat(holder)];
  const line = describeRace(view, rival);
  return {
    phase: "racing",
    headline: needsHandOver ? describeTurnOver(seats[holder]) : describeWhoIsUp(seats[up]),
    line,
    threat: describeThreat(view, rival),
    play: {
      ...bare,
      ...(people > 0 && marked),
      status: statusOf(board, null),
      can: { ...bare.can, play: people > 0, paths: people > 0, undo: canUndo, redo: canRedo, check: canAct },
    },
    own: sides[holder],
    other: sides[otherSeat(holder)],
    isAnswerReady: canAct && marked.isAnswerReady && checkIsNew(wrongAnswers, board.marks.post).ok,
    isLastTurn: isLastChance(view, rival),
    isComputerUp: isComputerUp(view),
    handOver: needsHandOver ? { text: line, button: describeWhoIsUp(seats[up]) } : null,
    stall,
    canGiveUp: isHolderSeeking(view),
  };
}

function overScene({ store: { view }, result }: DuelMatch): Own<OverScene> {
  return {
    phase: "over",
    ...describeEnding(view),
    sides: forBoth((seat) => sideOf(view, seat, null)),
    isWin: result?.isWin ?? false,
    buttons: [
      { kind: "next", label: duelWords.rematch() },
      ...SEAT_NUMBERS.map(
        (seat) => ({ kind: "review", seat, label: duelWords.review(subjectOf(view.seats[seat])) }) as const,
      ),
      { kind: "share", label: duelWords.share() },
    ],
  };
}

function newDuelsOf({ seats }: DuelView): DuelBasics["newDuels"] {
  const players = seats.map((seat) => (isPerson(seat) ? seat.name : seat.kind));
  return LEVEL_NAMES.map((level) => ({
    title: namesWords.level({ level }),
    detail: describeLevel(level),
    request: { game: "duel", players, level, isNew: true },
  }));
}

export function duelScene(parts: DuelSceneParts): DuelScene {
  const { match, isCovered, hiding } = parts;
  const { view } = match.store;
  const { size } = LEVELS[view.level];
  const basics = {
    seats: forBoth((seat) => playerAt(view, seat)),
    title: duelWords.title(),
    labels: [namesWords.level({ level: view.level }), ...match.tags, `${size} × ${size}`],
    introduction: introduceDuel(view),
    howToPlay: HOW_TO_PLAY.duel,
    isResumed: match.isResumed,
    tally: tallyOf(match, duelWords.tally()),
    contest: match.contest,
    newDuels: newDuelsOf(view),
    turns: turnsTaken(view),
  };
  if (view.isOver) return { ...basics, ...overScene(match) };
  if (isCovered) return { ...basics, phase: "cover", seat: view.hider ?? view.up, ...describeCover(view) };
  return view.hider === null
    ? { ...basics, ...racingScene(parts) }
    : { ...basics, ...hidingScene(view, view.hider, hiding) };
}
