// One row for each game, for the tests of the questions that every game asks.

import { unwrap } from "../src/core/result.ts";
import { RECORDED_DUEL } from "../src/testing/duel.ts";
import { openMatch } from "../src/testing/open-match.ts";
import { fire, mark, playAll, remove } from "./games.ts";

/** Only a test may look at the answer. */
function postsOf({ definition, id }, run) {
  return unwrap(definition.notation.readPuzzle(unwrap(run.saves.load(id)).record.puzzle)).posts;
}

const diceMove = ({ roll, removals }) =>
  roll === null ? { kind: "throw", dice: 2 } : remove(...removals[0]);

function playDice(match, boxOf) {
  while (!match.isOver) playAll(match, diceMove(boxOf(match.store.view)));
}

const [RED_HIDES, BLUE_HIDES] = RECORDED_DUEL.hidden;

const ROWS = [
  {
    name: "fireball",
    request: { game: "fireball", level: "easy", seed: "ember" },
    begin: (match) => playAll(match, fire("top-B")),
    playOut: (match, run) => playAll(match, mark(postsOf(match, run)), { kind: "answer" }),
    giveUp: (match) => playAll(match, { kind: "give-up" }),
  },
  {
    name: "riddle",
    request: { game: "riddle", grade: "easy", seed: "ember" },
    begin: (match) => playAll(match, mark(["A1"], "maybe")),
    playOut: (match, run) => playAll(match, mark(postsOf(match, run))),
    giveUp: (match) => playAll(match, { kind: "give-up" }),
  },
  {
    name: "twist",
    request: { game: "twist", twist: "turns,embers", seed: "ember" },
    begin: (match) => playAll(match, mark(["A1"], "maybe")),
    playOut: (match, run) => playAll(match, mark(postsOf(match, run))),
    giveUp: (match) => playAll(match, { kind: "give-up" }),
  },
  {
    name: "elimination",
    request: { game: "elimination", seed: "ember" },
    begin: (match) => playAll(match, diceMove(match.store.view)),
    playOut: (match) => playDice(match, (view) => view),
    giveUp: (match) => playAll(match, { kind: "quit" }),
  },
  {
    name: "table",
    request: { game: "table", players: "Red,Blue", rounds: "1", seed: "ember" },
    begin: (match) => playAll(match, diceMove(match.store.view.box)),
    playOut: (match) => playDice(match, ({ box }) => box),
    giveUp: (match) => playAll(match, { kind: "quit" }),
  },
  {
    name: "duel",
    request: { game: "duel", ...RECORDED_DUEL.options },
    begin: (match) => playAll(match, { kind: "hide", cells: RED_HIDES }, { kind: "hide", cells: BLUE_HIDES }),
    playOut: (match) =>
      playAll(match, { kind: "answer", cells: BLUE_HIDES }, { kind: "hand-over" }, fire("top-B")),
    giveUp: (match) => playAll(match, { kind: "give-up" }),
  },
];

/**
 * `open(run)` deals the same puzzle each time, and `begin(match)` makes its first moves. After those,
 * `playOut(match, run)` plays to the end, which the first seat of a duel wins, and `giveUp(match)` ends it early.
 */
export const EVERY_GAME = ROWS.map((row) => ({
  ...row,
  open: (run) => openMatch(run, { ...row.request, isNew: true }),
}));
