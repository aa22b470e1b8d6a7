// Each player's search, as the other may see it.

import { range, sum } from "../../../core/numbers.ts";
import { isPerson, shownName } from "../../../core/seats.ts";
import type { SeekerProgress } from "../../../fireball/duel/computers.ts";
import { MOST_ANSWERS, type SeatNumber } from "../../../fireball/duel/state.ts";
import type { DuelView } from "../../../fireball/duel/view.ts";
import type { Field } from "../../../fireball/flight.ts";
import type { Cell } from "../../../fireball/geometry.ts";
import { eachPostCount } from "../../../fireball/post-count.ts";
import { endsOf } from "../../../fireball/shots.ts";
import { choose } from "../../../fireball/solver/grid.ts";
import { type CellFace, type FireballView, faceOf } from "../../../fireball/view.ts";
import { duelWords } from "../../../words/duel.ts";
import { boardScene, truePaths } from "../fireball/board-scene.ts";
import { shotLines } from "../fireball/play-scene.ts";
import { positionWords } from "../fireball/position-words.ts";
import { labelsOfLane } from "../fireball/tools.ts";
import { spoken } from "../fireball/wording.ts";
import type { DuelBasics, DuelSide } from "./scene.ts";
import {
  describeAnswersLeft,
  describeCloseness,
  describeSide,
  labelCloseness,
  labelLatest,
} from "./wording.ts";

/** The posts that a seat is looking for, if they may be shown. */
export function shownField({ seekers, holder, ownPosts }: DuelView, seat: SeatNumber): Field | null {
  const { rules, size, revealed } = seekers[seat].board;
  return revealed ?? (ownPosts !== null && seat !== holder ? { rules, size, posts: ownPosts } : null);
}

/** The share of the bits that have been found, since each shot divides the layouts rather than subtracts. */
function shareFound({ size, postCount }: FireballView, layouts: number | null): number {
  const all = sum(eachPostCount(postCount).map((posts) => choose(size ** 2, posts)));
  return layouts === null ? 0 : 1 - Math.log(Math.max(1, layouts)) / Math.log(all);
}

export function playerAt({ seats }: DuelView, seat: SeatNumber): DuelBasics["seats"][SeatNumber] {
  return { seat, name: shownName(seats[seat]), isComputer: !isPerson(seats[seat]) };
}

export function sideOf(view: DuelView, seat: SeatNumber, progress: SeekerProgress | null): DuelSide {
  const { isOver, up, ending, seats } = view;
  const seeker = view.seekers[seat];
  const { board, isSolved, wrongAnswers } = seeker;
  const { shots } = board;
  const field = shownField(view, seat);
  const closeness = isOver || isSolved ? null : progress;
  // A computer marks nothing until it answers, so until then it has missed nothing.
  const isJudged = isOver && (isPerson(seats[seat]) || board.marks.post.length > 0);
  const face = (cell: Cell): CellFace => {
    if (isJudged || !field?.posts.includes(cell)) return faceOf(board, cell);
    return isSolved || closeness?.sure.includes(cell) ? "found" : "hidden";
  };
  const shotsText = (isSolved ? duelWords.solvedIn : duelWords.shots)({ count: shots.length });
  const answersText = describeAnswersLeft(seeker);
  const latest = labelLatest(seeker);
  const sentences = [
    describeSide(seats[seat], seeker),
    field && duelWords.sidePosts({ posts: field.posts }),
    !isOver && latest !== null && duelWords.sideLatest({ latest }),
    closeness && describeCloseness(view, seat, closeness),
  ];
  return {
    ...playerAt(view, seat),
    isUp: !isOver && up === seat,
    isWinner: ending?.winner === seat,
    board: boardScene({
      board,
      shots,
      labelsOf: labelsOfLane,
      faceOf: face,
      paths: field === null ? [] : truePaths(field, shots),
      highlight: isOver ? null : { cannons: endsOf(shots.slice(-1)) },
    }),
    shots: shotLines(shots, null),
    words: positionWords(board),
    shotsText,
    answersLeft: range(1, MOST_ANSWERS).map((at) => at <= MOST_ANSWERS - wrongAnswers.length),
    answersText,
    closeness: closeness && { text: labelCloseness(closeness), share: shareFound(board, closeness.layouts) },
    latest: isSolved || (isOver && seeker.latest === "shot") ? null : latest,
    text: spoken(sentences.filter(Boolean).join(" ")),
  };
}
