// A riddle's answer, found by following its balls. Unlike the solver, this knows every kind of clue.
import { ok, type Result, refuse } from "../../core/result.ts";
import { boardRulesWords } from "../../words/board-rules.ts";
import { type Cell, inReadingOrder } from "../geometry.ts";
import { RouteSearch } from "../ideas/routes.ts";
import { NOTHING_SETTLED } from "../pictures/picture.ts";
import { cellOfIndex, type Settled } from "../reasoning/knowledge.ts";
import type { Position } from "../solver/count.ts";
import { Meter, withinBudget } from "../solver/meter.ts";

/** The steps of a ball that checking one riddle may take. */
const ANSWER_BUDGET = 10_000_000;

/** Up to two layouts that fit the clues and what is `taken`. The number of posts must be known. */
export function answersOf(position: Position, meter: Meter, taken: Settled = NOTHING_SETTLED): Cell[][] {
  // A ball that came back has the most routes, so the others narrow it down first.
  const shots = position.shots.toSorted((a, b) => Number(a.result === "back") - Number(b.result === "back"));
  return new RouteSearch(position, taken, meter)
    .twoLayouts(shots)
    .map((posts) => inReadingOrder([...taken.posts, ...posts.map(cellOfIndex)]));
}

export function answersWithinBudget(position: Position): Result<Cell[][]> {
  return withinBudget(() => answersOf(position, new Meter(ANSWER_BUDGET)));
}

export function soleAnswerOf(position: Position): Result<Cell[]> {
  const answers = answersWithinBudget(position);
  if (!answers.ok) return refuse("not-a-riddle", boardRulesWords.riddleTooOpen());
  const [answer, rival] = answers.value;
  return answer !== undefined && rival === undefined
    ? ok(answer)
    : refuse("not-a-riddle", boardRulesWords.noSingleAnswer());
}
