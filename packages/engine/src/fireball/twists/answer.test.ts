import { expect, test } from "vitest";
import { range } from "../../core/numbers.ts";
import { Random } from "../../core/random.ts";
import { fieldOf, fits, fly, isExit } from "../flight.ts";
import { cellsOf } from "../geometry.ts";
import { cellsBesideMirrors } from "../mirrors.ts";
import { plainFirst } from "../riddles/choose-shots.ts";
import { positionOfRiddle } from "../riddles/riddle.ts";
import { Meter } from "../solver/meter.ts";
import { answersOf } from "./answer.ts";
import { TWIST_KINDS, TWISTS } from "./twists.ts";

const layoutsOf = (cells, count) =>
  count === 0
    ? [[]]
    : cells.flatMap((cell, at) => layoutsOf(cells.slice(at + 1), count - 1).map((rest) => [cell, ...rest]));

/** Some balls of a small board, told in the twists' ways, and every layout that the board allows. */
function somePosition(twists, random) {
  const size = random.integer(4, 5);
  const slants = random
    .sample(cellsOf(size), twists.includes("mirrors") ? size - 3 : 0)
    .map((cell) => [cell, random.sample(["/", "\\"], 1)[0]]);
  const board = {
    rules: "fireball",
    size,
    ...(slants.length > 0 && { mirrors: Object.fromEntries(slants) }),
  };
  const barred = cellsBesideMirrors(board);
  const layouts = layoutsOf(
    cellsOf(size).filter((cell) => !barred.includes(cell)),
    random.integer(1, 3),
  );
  const field = fieldOf(board, random.sample(layouts, 1)[0]);
  const given = random.sample(plainFirst(field, random), random.integer(2, 7)).map(({ cannon }) => cannon);
  const exits = [twists.includes("turns") && "counted", twists.includes("tangle") && "tangled"].filter(
    Boolean,
  );
  const tellingOf = ({ result, path }) => ({
    ember: twists.includes("embers") && path.length > 0 ? random.sample(path, 1)[0] : undefined,
    exit: isExit(result) ? exits[random.integer(0, exits.length)] : undefined,
  });
  const told = Object.fromEntries(given.map((cannon) => [cannon, tellingOf(fly(field, cannon))]));
  const position = positionOfRiddle({ ...field, given, told });
  // With a post too few, there is often no answer at all.
  return random.integer(0, 4) === 0 && field.posts.length > 1
    ? { position: { ...position, postCount: 1 }, layouts: layoutsOf([...new Set(layouts.flat())], 1) }
    : { position, layouts };
}

test.each([...TWIST_KINDS, TWISTS].map((twists) => [twists]))(
  "with %j, the search finds what trying every layout finds",
  (twists) => {
    const random = new Random(twists.join());
    const outcomes = range(1, 60).map(() => {
      const { position, layouts } = somePosition(twists, random);
      const wanted = layouts.filter((posts) =>
        position.shots.every((shot) => fits(fieldOf(position, posts), shot)),
      );
      const found = answersOf(position, new Meter()).map(String);
      expect(new Set(found).size).toBe(Math.min(2, wanted.length));
      expect(wanted.map(String)).toEqual(expect.arrayContaining(found));
      return found.length;
    });
    expect(new Set(outcomes)).toEqual(new Set([0, 1, 2]));
  },
);
