// Positions for the `solve` command: reading them, and answering them.

import * as v from "valibot";
import { parseJson } from "../core/json.ts";
import { quote } from "../core/phrases.ts";
import { tidy } from "../core/reading.ts";
import { andThen, explained, mapAllOk, mapResult, ok, type Result, refuse } from "../core/result.ts";
import type { Shot } from "./flight.ts";
import type { Cannon, Cell } from "./geometry.ts";
import { parseFireballOptions } from "./options.ts";
import { parseCannon } from "./parse.ts";
import { analyse, type Position } from "./solver/count.ts";
import { countFairLayouts, MOST_LAYOUTS_TO_LIST } from "./solver/fair.ts";
import { Meter, withinBudget } from "./solver/meter.ts";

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
}

function readShot(cannonText: string, resultText: string, size: number): Result<Shot> {
  const cannon = parseCannon(cannonText, size);
  if (!cannon.ok) return cannon;
  const word = tidy(resultText);
  if (word === "back" || word === "hit") return ok({ cannon: cannon.value, result: word });
  const exit = parseCannon(resultText, size);
  if (!exit.ok) return refuse("bad-result", `A result is back, hit or a cannon. ${exit.message}`);
  return ok({ cannon: cannon.value, result: exit.value === cannon.value ? "back" : exit.value });
}

/** "top-C=left-4", or as a game prints it, "top-C -> left-4". */
export function parseShot(text: string, size: number): Result<Shot> {
  const [cannon, result, ...more] = text.split(/=|->|→|:/);
  return cannon === undefined || result === undefined || more.length > 0
    ? refuse("bad-shot", `A shot is written like top-C=left-4 or top-C=back, not ${quote(text)}.`)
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

const PositionSchema = v.pipe(
  v.custom<object>(isObject, 'Each line is one JSON object such as {"posts": 4}.'),
  v.transform((fields) =>
    Object.fromEntries(Object.entries(fields).map(([name, value]) => [tidy(name), value])),
  ),
  v.object(
    {
      size: v.optional(TypedSchema, "10"),
      rules: v.optional(TypedSchema, "fireball"),
      posts: TypedSchema,
      shots: v.optional(
        v.pipe(
          v.custom<Record<string, unknown>>(isObject, '"shots" must be an object such as {"top-C": "back"}.'),
          v.record(v.string(), TypedSchema),
        ),
        {},
      ),
      fair: v.optional(v.boolean('"fair" must be true or false.'), false),
    },
    'A position needs "posts", the number of posts.',
  ),
);

function parseProblem(line: string): Result<Problem> {
  const json = explained(
    `Each line is one JSON object such as {"posts": 4}, not ${quote(line)}.`,
    parseJson(line),
  );
  if (!json.ok) return json;
  const position = v.safeParse(PositionSchema, json.value, { abortEarly: true });
  if (!position.success) return refuse("bad-position", position.issues[0].message);

  const { shots, fair, ...options } = position.output;
  return andThen(parseFireballOptions(options), ({ setting }) => {
    const read = mapAllOk(Object.entries(shots), ([cannon, result]) =>
      readShot(cannon, result, setting.size),
    );
    return mapResult(read, (list) => ({ ...setting, shots: list, isFair: fair }));
  });
}

/** One position a line, each with its line's number. Blank lines are skipped. */
export function parseProblems(text: string): Result<{ line: number; problem: Problem }[]> {
  const lines = text
    .split(/\r\n|\r|\n/)
    .flatMap((content, index) => (content.trim() === "" ? [] : { content: content.trim(), line: index + 1 }));
  if (lines.length === 0) return refuse("no-positions", "There are no positions: the input is empty.");
  return mapAllOk(lines, ({ content, line }) =>
    mapResult(explained(`Line ${line}:`, parseProblem(content)), (problem) => ({ line, problem })),
  );
}

export function solve(problem: Problem): Result<Solution> {
  return withinBudget(() => {
    const meter = Meter.for(problem);
    const { layouts, cells, forecasts, best } = analyse(problem, meter);
    const shotBits = Object.fromEntries(forecasts.map(({ cannon, bits }) => [cannon, bits]));
    const solution = { layouts, cells, shotBits, bestShot: best?.cannon ?? null };
    if (!problem.isFair || layouts > MOST_LAYOUTS_TO_LIST) return solution;
    const fair = countFairLayouts(problem, meter);
    return { ...solution, fairLayouts: fair.layouts, fairCells: fair.cells };
  });
}
