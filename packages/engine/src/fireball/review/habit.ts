// The way of choosing shots that a game has most to teach about. Which one that is, is a heuristic.

import { sum } from "../../core/numbers.ts";
import type { Message } from "../../core/words.ts";
import { habitsMessages } from "../../words/habits.ts";
import { fly, type Shot } from "../flight.ts";
import {
  type Cannon,
  type Cell,
  cellsOf,
  facesColumn,
  pointOfCannon,
  pointOfCell,
  sideOf,
} from "../geometry.ts";
import { pageOfShotReason } from "../hints/shot-page.ts";
import type { ShotReason } from "../hints/shot-reason.ts";
import { type CaptionedPicture, captioned } from "../pictures/picture.ts";
import { isLucky, type ShotInContext, type ShotReview } from "./review.ts";
import type { Subject } from "./subject.ts";

export interface JudgedShot {
  readonly context: ShotInContext;
  readonly review: ShotReview;
}

const TITLES = {
  "off-the-edge": habitsMessages.offTheEdge,
  "skip-cleared": habitsMessages.skipCleared,
  "new-lanes": habitsMessages.newLanes,
  "open-cells": habitsMessages.openCells,
  "next-door": habitsMessages.nextDoor,
  "past-post": habitsMessages.pastPost,
  maybe: habitsMessages.maybe,
  "two-answers": habitsMessages.twoAnswers,
  hiding: habitsMessages.hiding,
} satisfies Record<string, () => Message>;

export interface Habit {
  readonly name: keyof typeof TITLES;
  /** The shot that shows it best. */
  readonly example: JudgedShot;
  /** How many shots' worth the game lost for want of it. Zero for a habit that the player kept. */
  readonly cost: number;
}

/** A habit that cost less than this many shots is not worth correcting. */
const LEAST_COST = 0.25;

function laneOf(size: number, cannon: Cannon): { axis: "column" | "row"; lane: number } {
  const axis = facesColumn(sideOf(cannon)) ? "column" : "row";
  return { axis, lane: pointOfCannon(size, cannon)[axis] };
}

/** The cannon's own lane and those beside it. */
function lanesOf(size: number, cannon: Cannon): Cell[] {
  const { axis, lane } = laneOf(size, cannon);
  return cellsOf(size).filter((cell) => Math.abs(pointOfCell(cell)[axis] - lane) <= 1);
}

/** An earlier ball in the next lane that came out straight opposite. */
function clearedBy({ rules, size, shots, shot }: ShotInContext): Shot | undefined {
  const own = laneOf(size, shot.cannon);
  return shots.findLast(({ cannon, result }) => {
    const { axis, lane } = laneOf(size, cannon);
    const isNextLane = axis === own.axis && Math.abs(lane - own.lane) === 1;
    return isNextLane && result === fly({ rules, size, posts: [] }, cannon).result;
  });
}

function nameOfReason({ kind }: ShotReason): Habit["name"] {
  if (kind === "first-shot" || kind === "inside-edge") return "new-lanes";
  return kind === "past-likely-post" ? "past-post" : kind;
}

/** What was wrong with a shot, where the board shows it, or else what the better one had. */
function missedBy({ context, review }: JudgedShot): Habit["name"] | null {
  if (review.reason === null || (review.verdict !== "weak" && review.verdict !== "fair")) return null;
  if (clearedBy(context)) return "skip-cleared";
  const { lane } = laneOf(context.size, context.shot.cannon);
  return lane === 0 || lane === context.size - 1 ? "off-the-edge" : nameOfReason(review.reason);
}

const costOf = ({ review }: JudgedShot): number => 1 - review.expected / review.best;

function costliest(shots: readonly JudgedShot[]): Habit | undefined {
  const worstFirst = shots.filter(missedBy).sort((a, b) => costOf(b) - costOf(a));
  return worstFirst
    .map((example) => {
      const name = missedBy(example) as Habit["name"];
      return { name, example, cost: sum(worstFirst.filter((shot) => missedBy(shot) === name).map(costOf)) };
    })
    .sort((a, b) => b.cost - a.cost)
    .find(({ cost }) => cost >= LEAST_COST);
}

/** The strong shot that told the most. The first shot is left out, since it had nothing to go on. */
function bestKept(shots: readonly JudgedShot[]): Habit | undefined {
  const [example] = shots
    .filter(({ context, review }) => review.verdict === "strong" && context.shots.length > 0)
    .sort((a, b) => a.review.chance - b.review.chance);
  return example?.review.reason ? { name: nameOfReason(example.review.reason), example, cost: 0 } : undefined;
}

export function findHabit(shots: readonly JudgedShot[]): Habit | null {
  return costliest(shots) ?? bestKept(shots) ?? null;
}

/** It is drawn on the board as it was before its example. */
export function pageOfHabit({ name, example, cost }: Habit, subject: Subject): CaptionedPicture {
  const { context, review } = example;
  const { size } = context;
  const title = TITLES[name]();
  const shot = { number: context.shots.length + 1, cannon: context.shot.cannon };
  const betterCannon = review.bestCannon as Cannon;
  const luck = isLucky(review) ? [habitsMessages.luckAnyway()] : [];
  const pageOfFault = (fault: Message, shadedCannon: Cannon): CaptionedPicture =>
    captioned(
      { title, text: [fault, ...luck, habitsMessages.betterBet({ cannon: betterCannon })] },
      { cannons: [shot.cannon, betterCannon], shaded: lanesOf(size, shadedCannon) },
    );
  if (name === "off-the-edge") return pageOfFault(habitsMessages.alongTheEdge(shot), shot.cannon);
  if (name === "skip-cleared") {
    const earlierCannon = (clearedBy(context) as Shot).cannon;
    return pageOfFault(habitsMessages.besideStraightBall({ ...shot, earlierCannon }), earlierCannon);
  }
  const lead = cost === 0 ? habitsMessages.keptAt(shot) : habitsMessages.missedAt({ ...shot, betterCannon });
  return pageOfShotReason(size, review.reason as ShotReason, { title, text: [lead] }, subject);
}
