// A twist is "8 B2 D5 A8 slash F3 top-A left-3 A4 left-2 counted top-G tangled": the size, the posts, each
// mirror after its slant, and the cannons that have been fired. After a cannon comes its ball's ember, if it
// left one, and then "counted" or "tangled", if its exit is hidden. Its moves are a riddle's.

import type { Notation } from "../../core/notation.ts";
import { quote } from "../../core/phrases.ts";
import { tidy } from "../../core/reading.ts";
import { andThen, ok, refuse } from "../../core/result.ts";
import { boardRulesWords } from "../../words/board-rules.ts";
import { type Field, fly, isExit } from "../flight.ts";
import type { RiddleTypes } from "../game.ts";
import { type Cannon, type Cell, cannonsOf, cellsOf, inReadingOrder } from "../geometry.ts";
import { cellsBesideMirrors, type Slant } from "../mirrors.ts";
import { fireballNotation } from "../notation.ts";
import { parseFireballOptions } from "../options.ts";
import { riddleNotation } from "../riddles/notation.ts";
import { riddleOf } from "../riddles/riddle.ts";
import { endsOf } from "../shots.ts";
import type { RiddlePuzzle, Telling } from "../state.ts";

const PARTS = /^(\d+)((?: [a-z]\d+)+)((?: (?:back)?slash [a-z]\d+)*)( .+)$/;
const MIRROR = / (back)?slash ([a-z]\d+)/g;
const BALL = / ([a-z]+)-(\w+)(?: ([a-z]\d+))?(?: (counted|tangled))?/g;

function wordsOfBalls({ given, told }: RiddlePuzzle): string[] {
  return given.map((cannon) =>
    [cannon, told?.[cannon]?.ember, told?.[cannon]?.exit].filter(Boolean).join(" "),
  );
}

function wordsOfBoard({ size, posts, mirrors = {} }: Field): (string | number)[] {
  const cells = inReadingOrder(Object.keys(mirrors) as Cell[]);
  return [size, ...posts, ...cells.flatMap((cell) => [mirrors[cell] === "/" ? "slash" : "backslash", cell])];
}

/** Whether everything is on the board, no ball is told twice, and what is told of each is so. */
function isSound(riddle: RiddlePuzzle): boolean {
  const { size, posts, mirrors = {}, given, told } = riddle;
  const isPlaced =
    Object.keys(mirrors).every((cell) => cellsOf(size).includes(cell as Cell)) &&
    given.every((cannon) => cannonsOf(size).includes(cannon)) &&
    !cellsBesideMirrors(riddle).some((cell) => posts.includes(cell));
  if (!isPlaced) return false;
  const flights = given.map((cannon) => fly(riddle, cannon));
  const ends = endsOf(flights);
  return (
    new Set(ends).size === ends.length &&
    flights.every(({ cannon, result, path }) => {
      const { ember, exit } = told?.[cannon] ?? {};
      if (exit !== undefined && !isExit(result)) return false;
      return ember === undefined || (path.includes(ember) && !(ember in mirrors) && exit !== "tangled");
    })
  );
}

export const twistNotation: Notation<RiddleTypes> = {
  ...riddleNotation,
  writePuzzle: (riddle) => [...wordsOfBoard(riddle), ...wordsOfBalls(riddle)].join(" "),

  readPuzzle(text) {
    const notARiddle = refuse("bad-puzzle", boardRulesWords.notARiddle({ typed: quote(text) }));
    const [, size, layout, slants = "", balls] = PARTS.exec(tidy(text)) ?? [];
    if (balls?.replace(BALL, "") !== "") return notARiddle;
    const mirrors: Record<string, Slant> = {};
    for (const [, isBack, cell = ""] of slants.matchAll(MIRROR))
      mirrors[cell.toUpperCase()] = isBack ? "\\" : "/";
    const given: Cannon[] = [];
    const told: Record<string, Telling> = {};
    for (const [, side, label = "", ember, exit] of balls.matchAll(BALL)) {
      const cannon = `${side}-${label.toUpperCase()}` as Cannon;
      given.push(cannon);
      if (ember || exit)
        told[cannon] = { ...(ember && { ember: ember.toUpperCase() }), ...(exit && { exit }) } as Telling;
    }
    return andThen(parseFireballOptions({ size, layout }), ({ setting, layout: posts = [] }) => {
      const field = { ...setting, posts, ...(slants !== "" && { mirrors }) };
      const riddle = { ...riddleOf(field, given, null), told };
      return isSound(riddle) ? ok(riddle) : notARiddle;
    });
  },

  identify: (riddle) => ["twist", ...wordsOfBoard(riddle), ...wordsOfBalls(riddle).sort()].join(" "),

  words: ["slash", "backslash", "counted", "tangled", ...fireballNotation.words],
};
