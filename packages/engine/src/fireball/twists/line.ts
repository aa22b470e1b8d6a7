// A twist's fields in a line of JSON: `riddle generate` writes them, and `explain` reads them.
import { parseWholeNumber } from "../../core/reading.ts";
import { andThen, mapAllOk, mapResult, ok, type Result, refuse } from "../../core/result.ts";
import { solveInputWords } from "../../words/solve-input.ts";
import type { Shot } from "../flight.ts";
import type { Slant } from "../mirrors.ts";
import { parseCannon, parseCell } from "../parse.ts";
import { isRange } from "../post-count.ts";
import { endsOf, looseShots } from "../shots.ts";
import type { Position } from "../solver/count.ts";
import { hasTwist, twistsOf } from "./twists.ts";

type Texts = Readonly<Record<string, string>>;

interface TwistFields {
  readonly mirrors: Texts;
  readonly embers: Texts;
  readonly turns: Texts;
  readonly tangle: readonly string[];
}

const TURNS = { min: 0, max: 99 };

/** `shots`, and the fields of the twists that the position has. */
export function fieldsOfClues(position: Position): object {
  const balls = position.shots.filter(({ among }) => among === undefined);
  const byCannon = (part: keyof Shot): object =>
    Object.fromEntries(balls.filter((shot) => part in shot).map((shot) => [shot.cannon, shot[part]]));
  const fields = {
    mirrors: position.mirrors,
    embers: byCannon("ember"),
    turns: byCannon("turns"),
    tangle: position.shots.filter(({ among }) => among).map(({ cannon }) => cannon),
  };
  const twists = twistsOf(position);
  return {
    shots: byCannon("result"),
    ...(twists.length > 0 && { twists }),
    ...Object.fromEntries(twists.map((twist) => [twist, fields[twist]])),
  };
}

function readMap<Key, Value>(
  texts: Texts,
  readKey: (text: string) => Result<Key>,
  readValue: (text: string) => Result<Value>,
): Result<Map<Key, Value>> {
  const entries = mapAllOk(Object.entries(texts), ([key, value]) =>
    andThen(readKey(key), (name) => mapResult(readValue(value), (read) => [name, read] as const)),
  );
  return mapResult(entries, (all) => new Map(all));
}

function readSlant(text: string): Result<Slant> {
  const slant = text.trim();
  return slant === "/" || slant === "\\"
    ? ok(slant)
    : refuse("bad-position", solveInputWords.badSlant({ slantChoices: ['"/"', '"\\\\"'] }));
}

/** The first thing that makes a twist's clues no riddle. */
function faultOf({ rules, postCount, shots }: Position): string | undefined {
  if (rules !== "fireball" || isRange(postCount)) return solveInputWords.twistNeedsFireball();
  const ends = endsOf(shots);
  const cannon = ends.find((end, at) => ends.indexOf(end) < at);
  if (cannon !== undefined) return solveInputWords.toldTwice({ cannon });
  return shots.filter(({ among }) => among).length % 2 === 1 ? solveInputWords.oddTangle() : undefined;
}

/** The position with what the fields add to it. */
export function withTwists(plain: Position, fields: TwistFields): Result<Position> {
  const cellOf = (text: string) => parseCell(text, plain.size);
  const cannonOf = (text: string) => parseCannon(text, plain.size);
  const mirrors = readMap(fields.mirrors, cellOf, readSlant);
  const embers = readMap(fields.embers, cannonOf, cellOf);
  const turns = readMap(fields.turns, cannonOf, (text) =>
    parseWholeNumber(solveInputWords.badTurns, text, TURNS),
  );
  const tangle = mapAllOk(fields.tangle, cannonOf);
  if (!mirrors.ok) return mirrors;
  if (!embers.ok) return embers;
  if (!turns.ok) return turns;
  if (!tangle.ok) return tangle;

  const told = plain.shots.map((shot): Shot => {
    const [ember, count] = [embers.value.get(shot.cannon), turns.value.get(shot.cannon)];
    return { ...shot, ...(ember && { ember }), ...(count !== undefined && { turns: count }) };
  });
  const stray = [...embers.value.keys(), ...turns.value.keys()].find(
    (key) => !told.some(({ cannon }) => cannon === key),
  );
  if (stray) return refuse("bad-position", solveInputWords.notAShot({ cannon: stray, field: "shots" }));
  const odd = told.find((shot) => (shot.result === "out") !== "turns" in shot);
  if (odd)
    return refuse(
      "bad-position",
      solveInputWords.countGoesWithOut({ cannon: odd.cannon, out: "out", field: "turns" }),
    );

  const loose = looseShots([...new Set(tangle.value)]);
  const position = {
    ...plain,
    ...(mirrors.value.size > 0 && { mirrors: Object.fromEntries(mirrors.value) }),
    shots: [...loose, ...told],
  };
  const fault = hasTwist(position) ? faultOf(position) : undefined;
  return fault === undefined ? ok(position) : refuse("bad-position", fault);
}
