// Positions for the `solve` command: reading them, and answering them.

import * as v from "valibot";
import { parseJson } from "../core/json.ts";
import { quote } from "../core/phrases.ts";
import { tidy } from "../core/reading.ts";
import { andThen, explained, mapAllOk, mapResult, ok, type Result, refuse } from "../core/result.ts";
import { solveInputWords } from "../words/solve-input.ts";
import type { Shot } from "./flight.ts";
import type { Cannon, Cell } from "./geometry.ts";
import { type FireballOptions, parseFireballOptions } from "./options.ts";
import { parseCannon } from "./parse.ts";
import { analyse, type Counts, type Position } from "./solver/count.ts";
import { countFairLayouts, MOST_LAYOUTS_TO_LIST } from "./solver/fair.ts";
import { Meter, withinBudget } from "./solver/meter.ts";
import { weighed } from "./solver/weights.ts";
import { withTwists } from "./twists/line.ts";
import { hasTwist } from "./twists/twists.ts";

export interface Problem extends Position {
  /** Whether to count also without the layouts that have a twin. */
  readonly isFair: boolean;
}

export interface Solution {
  readonly layouts: number;
  readonly cells: Readonly<Record<Cell, number>>;
  readonly shotBits: Readonly<Record<Cannon, number>>;
  readonly bestShot: Cannon | null;
  readonly fairLayouts?: number;
  readonly fairCells?: Readonly<Record<Cell, number>>;
  /** Over a range: how many of `layouts` have each number of posts. */
  readonly layoutsByPosts?: Readonly<Record<number, number>>;
  /** Over a range: each cell's share of the layouts by their weights, from 0 to 1. Of the fair ones, if any were counted. */
  readonly cellShares?: Readonly<Record<Cell, number>>;
}

function readShot(cannonText: string, resultText: string, size: number): Result<Shot> {
  const cannon = parseCannon(cannonText, size);
  if (!cannon.ok) return cannon;
  const word = tidy(resultText);
  if (word === "back" || word === "hit") return ok({ cannon: cannon.value, result: word });
  const exit = parseCannon(resultText, size);
  if (!exit.ok)
    return refuse("bad-result", `${solveInputWords.badResult({ back: "back", hit: "hit" })} ${exit.message}`);
  return ok({ cannon: cannon.value, result: exit.value === cannon.value ? "back" : exit.value });
}

/** "top-C=left-4", or as a game prints it, "top-C -> left-4". */
export function parseShot(text: string, size: number): Result<Shot> {
  const [cannon, result, ...more] = text.split(/=|->|→|:/);
  return cannon === undefined || result === undefined || more.length > 0
    ? refuse(
        "bad-shot",
        solveInputWords.badShot({ exampleChoices: ["top-C=left-4", "top-C=back"], typed: quote(text) }),
      )
    : readShot(cannon, result, size);
}

function isObject(value: unknown): boolean {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Any value as the text that a person would have typed, so that the options' own readers judge it. */
const TypedSchema = v.pipe(
  v.unknown(),
  v.transform((value) => (typeof value === "string" ? value : JSON.stringify(value))),
);

/** An object of such texts, which may be left out. */
function textsSchema(field: string, example: string) {
  const isTexts = v.custom<Record<string, unknown>>(isObject, () =>
    solveInputWords.fieldNotAnObject({ field, example }),
  );
  return v.optional(v.pipe(isTexts, v.record(v.string(), TypedSchema)), {});
}

const EXAMPLE_LINE = '{"posts": 4}';

const PositionSchema = v.pipe(
  v.custom<object>(isObject, () => solveInputWords.notAnObject({ example: EXAMPLE_LINE })),
  v.transform((fields) =>
    Object.fromEntries(Object.entries(fields).map(([name, value]) => [tidy(name), value])),
  ),
  v.object({
    level: v.optional(TypedSchema),
    size: v.optional(TypedSchema),
    rules: v.optional(TypedSchema, "fireball"),
    posts: v.optional(TypedSchema),
    shots: textsSchema("shots", '{"top-C": "back"}'),
    mirrors: textsSchema("mirrors", '{"D4": "/"}'),
    embers: textsSchema("embers", '{"top-C": "D5"}'),
    turns: textsSchema("turns", '{"top-C": 2}'),
    tangle: v.optional(
      v.array(TypedSchema, () =>
        solveInputWords.fieldNotAList({ field: "tangle", example: '["top-C", "left-4"]' }),
      ),
      [],
    ),
    fair: v.optional(
      v.boolean(() => solveInputWords.fieldNotOneOf({ field: "fair", valueChoices: ["true", "false"] })),
      false,
    ),
  }),
);

const NO_POSTS = refuse("bad-position", () => solveInputWords.noPosts({ field: "posts" }));

/** Beside "posts", a "level" may be a file's own label: it gives fog's weights, and nothing else. */
function optionsOfLine({ level, size, posts, rules }: FireballOptions): FireballOptions {
  if (posts === undefined) return { level, size, rules };
  return { level: level && tidy(level) === "fog" ? level : undefined, size: size ?? "10", posts, rules };
}

function parseProblem(line: string): Result<Problem> {
  const json = explained(
    solveInputWords.notJson({ example: EXAMPLE_LINE, typed: quote(line) }),
    parseJson(line),
  );
  if (!json.ok) return json;
  const position = v.safeParse(PositionSchema, json.value, { abortEarly: true });
  if (!position.success) return refuse("bad-position", position.issues[0].message);

  const { shots, fair, ...options } = position.output;
  if (options.posts === undefined && options.level === undefined) return NO_POSTS;
  return andThen(parseFireballOptions(optionsOfLine(options)), ({ setting }) => {
    const read = mapAllOk(Object.entries(shots), ([cannon, result]) =>
      tidy(result) === "out"
        ? mapResult(parseCannon(cannon, setting.size), (name): Shot => ({ cannon: name, result: "out" }))
        : readShot(cannon, result, setting.size),
    );
    const twisted = andThen(read, (list) => withTwists({ ...setting, shots: list }, options));
    return mapResult(twisted, (read) => ({ ...read, isFair: fair }));
  });
}

/** One position a line, each with its line's number. Blank lines are skipped. */
export function parseProblems(text: string): Result<{ line: number; problem: Problem }[]> {
  const lines = text
    .split(/\r\n|\r|\n/)
    .flatMap((content, index) => (content.trim() === "" ? [] : { content: content.trim(), line: index + 1 }));
  if (lines.length === 0) return refuse("no-positions", solveInputWords.empty());
  return mapAllOk(lines, ({ content, line }) =>
    mapResult(explained(solveInputWords.line({ line: String(line) }), parseProblem(content)), (problem) => ({
      line,
      problem,
    })),
  );
}

function overRange({ parts }: Counts, shared: Counts): Pick<Solution, "layoutsByPosts" | "cellShares"> {
  if (parts === undefined) return {};
  const { layouts, cells } = weighed(shared);
  return {
    layoutsByPosts: Object.fromEntries(parts.map((part) => [part.postCount, part.layouts])),
    cellShares: Object.fromEntries(
      Object.entries(cells).map(([cell, weight]) => [cell, weight && weight / layouts]),
    ),
  };
}

export function solve(problem: Problem): Result<Solution> {
  if (hasTwist(problem)) return refuse("has-twist", solveInputWords.cannotCountTwist({ command: "explain" }));
  return withinBudget(() => {
    const meter = Meter.for(problem);
    const analysis = analyse(problem, meter);
    const { layouts, cells, forecasts, best } = analysis;
    const shotBits = Object.fromEntries(forecasts.map(({ cannon, bits }) => [cannon, bits]));
    const solution = { layouts, cells, shotBits, bestShot: best?.cannon ?? null };
    if (!problem.isFair || layouts > MOST_LAYOUTS_TO_LIST)
      return { ...solution, ...overRange(analysis, analysis) };
    const fair = countFairLayouts(problem, meter);
    return {
      ...solution,
      fairLayouts: fair.layouts,
      fairCells: fair.cells,
      ...overRange(analysis, fair.layouts > 0 ? fair : analysis),
    };
  });
}
