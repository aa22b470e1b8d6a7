// Prints boards that need each chapter's idea, from small to large, and a short worked example for each.
// Name some chapters to search only those. The course's own were chosen by playing, and are in the engine's play/course/boards.ts.

import { Random } from "../../../packages/engine/src/core/random.ts";
import { fly, flyAll, turnsOf } from "../../../packages/engine/src/fireball/flight.ts";
import { cellsOf, inReadingOrder } from "../../../packages/engine/src/fireball/geometry.ts";
import { postsMet } from "../../../packages/engine/src/fireball/hints/hint-parts.ts";
import { explain } from "../../../packages/engine/src/fireball/reasoning/explain.ts";
import { fewestShots } from "../../../packages/engine/src/fireball/riddles/choose-shots.ts";
import {
  positionOfRiddle,
  riddleOf,
  twistsOf,
} from "../../../packages/engine/src/fireball/riddles/riddle.ts";
import { CHAPTERS } from "../../../packages/engine/src/play/course/chapters.ts";
import { choiceOf } from "../../../packages/engine/src/play/course/choice.ts";
import { EXAMPLE_TECHNIQUES, EXAMPLES } from "../../../packages/engine/src/play/course/examples.ts";
import { NEEDS } from "../../../packages/engine/src/play/course/needs.ts";

/** Each board's size and number of posts. */
const SHAPES = {
  "one-turn": "5:1 6:2 6:2 7:3 8:3 8:4",
  "from-the-edge": "5:2 6:2 6:3 7:3 7:4 8:4",
  bounces: "5:2 5:2 6:3 6:3 7:3 8:4",
  "two-turns": "5:3 6:3 6:3 7:3 7:4 8:4",
  "what-if": "5:3 6:3 6:4 7:4 8:4 8:5",
  choosing: "5:2 6:2 6:3 7:3 8:3 8:4",
  master: "6:4 7:4 8:5 9:5 10:5 10:6",
};
const TIERS = { "two-turns": 2, "what-if": 3, master: 4 };
/** The first chapters keep to shots that the player has learned to read. */
const SHOTS_ALLOWED = {
  "one-turn": (result, turns) => result !== "back" && turns === 1,
  "from-the-edge": (result, turns) => result !== "back" && turns <= 2,
  bounces: (result, turns) => turns <= (result === "back" ? 0 : 1),
};
const SAMPLE = 6;

const shotsTurning = (riddle, isWanted) =>
  riddle.given.filter((cannon) => isWanted(turnsOf(riddle.size, fly(riddle, cannon))));
const metBy = (riddle, cannons) => cannons.flatMap((cannon) => postsMet(riddle, cannon));

/** What makes a board worth playing, beyond needing its idea. */
const IS_LIVELY = {
  // Some ball turns twice at posts that no simple shot gives away.
  "two-turns"(riddle) {
    const plain = metBy(
      riddle,
      shotsTurning(riddle, (turns) => turns < 2),
    );
    return shotsTurning(riddle, (turns) => turns === 2).some((cannon) =>
      postsMet(riddle, cannon).every((post) => !plain.includes(post)),
    );
  },
  // No post is only left over, to be put wherever it disturbs nothing.
  "what-if": (riddle) => new Set(metBy(riddle, riddle.given)).size === riddle.posts.length,
  choosing: (riddle) => riddle.size < 6 || choiceOf(riddle).candidates.length > 2,
};

function boardsFor(chapter: string, shape: string, random: Random, count: number, isWanted = (_) => true) {
  const boards = [];
  const [size, postCount] = shape.split(":").map(Number);
  while (boards.length < count) {
    const field = {
      rules: "fireball",
      size,
      posts: inReadingOrder(random.sample(cellsOf(size), postCount)),
    } as const;
    const isAllowed = (flight) =>
      (SHOTS_ALLOWED[chapter] ?? (() => true))(flight.result, turnsOf(size, flight));
    const cannons = flyAll(field)
      .map(({ cannon }) => fly(field, cannon))
      .filter(isAllowed)
      .map(({ cannon }) => cannon);
    const given = fewestShots(field, TIERS[chapter] ?? 1, random, cannons) ?? [];
    const kept = chapter === "choosing" ? random.sample(given, Math.max(0, given.length - 1)) : given;
    const riddle = riddleOf(field, kept, "easy");
    if (kept.length > 0 && NEEDS[chapter](riddle) && isWanted(riddle)) boards.push(riddle);
  }
  return boards;
}

const written = ({ size, posts, given }): string => [size, ...posts, ...given].join(" ");
const lengthOf = (riddle): number =>
  explain(positionOfRiddle(riddle)).steps.reduce((sum, { text }) => sum + text.length, 0);

const named = process.argv.slice(2);
const found = CHAPTERS.flatMap(({ id }) => {
  if (named.length > 0 && !named.includes(id)) return [];
  const random = new Random(`course ${id}`);
  const shapes = SHAPES[id].split(" ");
  const effortOf = id === "choosing" ? (riddle) => choiceOf(riddle).candidates.length : lengthOf;
  // Early boards are the shortest of their sample to explain, and later ones nearer its middle.
  const boards = shapes.map(
    (shape, place) =>
      boardsFor(id, shape, random, SAMPLE, IS_LIVELY[id]).sort((a, b) => effortOf(a) - effortOf(b))[place],
  );
  const shows = (riddle): boolean => {
    const step = explain(positionOfRiddle(riddle)).steps.findLast(
      ({ technique }) => technique === EXAMPLE_TECHNIQUES[id],
    );
    return (
      id === "choosing" ||
      (step !== undefined &&
        (step.tier < 3 || step.empties.length > 0) &&
        (id !== "from-the-edge" || (step.uses.posts.length > 0 && twistsOf(riddle) > 0)))
    );
  };
  const words = (riddle): number => EXAMPLES[id](riddle).caption.length;
  const examples = boardsFor(id, shapes[0], random, 4 * SAMPLE, shows).filter(
    (riddle) => written(riddle) !== written(boards[0]),
  );
  const [example] = examples.sort((a, b) => words(a) - words(b));
  console.error(id, boards.map(effortOf).join(" "), EXAMPLES[id](example).caption);
  return [[id, { example: written(example), boards: boards.map(written) }]];
});
console.log(JSON.stringify(Object.fromEntries(found), null, 2));
