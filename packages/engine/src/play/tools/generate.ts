// The `generate` and `riddle generate` commands.

import { parseWholeNumber } from "../../core/reading.ts";
import { andThen, mapResult, type Result, refuse } from "../../core/result.ts";
import { dealer } from "../../fireball/generate.ts";
import { type FireballOptions, parseFireballOptions } from "../../fireball/options.ts";
import { writePostCount } from "../../fireball/post-count.ts";
import { dealRiddle, orderInSeries } from "../../fireball/riddles/deal.ts";
import { positionOfRiddle } from "../../fireball/riddles/riddle.ts";
import type { FireballPuzzle, RiddlePuzzle } from "../../fireball/state.ts";
import { dealTwist } from "../../fireball/twists/deal.ts";
import { fieldsOfClues } from "../../fireball/twists/line.ts";
import { describeMirrors, describeRule, describeShot } from "../../fireball/wording.ts";
import { dayNumber, dayOfNumber, localDay } from "../../saves/days.ts";
import { readingWords } from "../../words/reading.ts";
import { toolsWords } from "../../words/tools.ts";
import { sharingOfLayout, sharingOfRiddle } from "../editor/puzzle-codes.ts";
import { boardScene, diagramOf } from "../games/fireball/board-scene.ts";
import { parseRiddleOptions, type RiddleOptions } from "../games/riddle/options.ts";
import { parseTwistOptions } from "../games/twist/options.ts";
import type { BookJobs } from "../session/book-jobs.ts";
import type { World } from "../session/world.ts";
import type { DrawnReport } from "./drawn-report.ts";

const COUNTS = { min: 1, max: 100_000 };

/** Each is dealt only when it is asked for. */
type Batch = Result<Iterable<Result<DrawnReport>>>;

function batchOf(count: string, next: (index: number) => Result<DrawnReport>): Batch {
  return mapResult(parseWholeNumber(readingWords.badCount, count, COUNTS), function* (wanted) {
    for (let dealt = 0; dealt < wanted; dealt++) yield next(dealt);
  });
}

function reportOfLayout(puzzle: FireballPuzzle): DrawnReport {
  const { size, rules, shotLimit: shots, posts: layout, postRange } = puzzle;
  const code = sharingOfLayout(puzzle, shots).puzzleCode;
  return {
    json: { size, rules, shots, ...(postRange && { posts: writePostCount(postRange) }), layout, code },
    above: [],
    board: () => diagramOf(puzzle, []),
    path: [],
    below: [toolsWords.layout({ layout: layout.join(" ") }), toolsWords.code({ code })],
  };
}

export function generateLayouts(
  options: FireballOptions & { readonly count: string },
  { freshSeed }: Pick<World, "freshSeed">,
): Batch {
  return andThen(parseFireballOptions({ ...options, layout: undefined }), (request) => {
    const deal = dealer(request, request.seed ?? freshSeed());
    return batchOf(options.count, () => mapResult(deal(), reportOfLayout));
  });
}

function reportOfRiddle(riddle: RiddlePuzzle, day: string | null): DrawnReport {
  const { size, rules, posts: layout, grade } = riddle;
  const position = positionOfRiddle(riddle);
  const given = position.shots;
  const code = sharingOfRiddle(riddle, day).puzzleCode;
  const notes = [describeRule(position), describeMirrors(position)].filter((note) => note !== null);
  return {
    json: { size, rules, posts: layout.length, ...fieldsOfClues(position), layout, grade, code },
    above: [toolsWords.riddle({ grade: grade ?? "other", count: layout.length }), ...notes],
    board: () => boardScene({ board: riddle, shots: given, faceOf: () => "blank" }),
    path: [],
    below: [
      ...given.map((shot) => describeShot(shot, "->")),
      toolsWords.layout({ layout: layout.join(" ") }),
      toolsWords.code({ code }),
    ],
  };
}

const LAST_DAY = "9999-12-31";

/** Dates go on day by day. */
function generateDailies(riddleOn: BookJobs["dailyRiddle"], first: string, count: string): Batch {
  const daysLeft = dayNumber(LAST_DAY) - dayNumber(first) + 1;
  return andThen(parseWholeNumber(readingWords.badCount, count, COUNTS), (wanted) => {
    if (wanted > daysLeft)
      return refuse("bad-date", toolsWords.calendarEnds({ day: LAST_DAY, most: daysLeft }));
    return batchOf(count, (index) => {
      const day = dayOfNumber(dayNumber(first) + index);
      return mapResult(riddleOn(day), (riddle) => reportOfRiddle(riddle, day));
    });
  });
}

/** The first is the one that `tinderbox riddle` deals from the same options. */
export function generateRiddles(
  options: RiddleOptions & { readonly count: string },
  world: Required<Pick<World, "freshSeed" | "now" | "book">>,
): Batch {
  const isTwist = options.twist !== undefined;
  const request = (isTwist ? parseTwistOptions : parseRiddleOptions)(options, localDay(world.now()));
  if (!request.ok) return request;
  const wanted = request.value;
  if (wanted.kind === "daily")
    return generateDailies(
      isTwist ? world.book.dailyTwist : world.book.dailyRiddle,
      wanted.day,
      options.count,
    );
  const first = { ...wanted, seed: wanted.seed ?? world.freshSeed() };
  return batchOf(options.count, (index) => {
    const order = orderInSeries(first, index + 1);
    return mapResult("twists" in order ? dealTwist(order) : dealRiddle(order), (riddle) =>
      reportOfRiddle(riddle, null),
    );
  });
}
