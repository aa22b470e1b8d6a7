import assert from "node:assert/strict";
import { range } from "../../../packages/engine/src/core/numbers.ts";
import { Random } from "../../../packages/engine/src/core/random.ts";
import { unwrap } from "../../../packages/engine/src/core/result.ts";
import type { ComputerKind } from "../../../packages/engine/src/fireball/duel/computers.ts";
import { duelGame } from "../../../packages/engine/src/fireball/duel/game.ts";
import { parseDuelSetting } from "../../../packages/engine/src/fireball/duel/options.ts";
import { boardPuzzle } from "../../../packages/engine/src/fireball/duel/state.ts";
import { fly } from "../../../packages/engine/src/fireball/flight.ts";
import { cellsOf } from "../../../packages/engine/src/fireball/geometry.ts";
import { LEVEL_NAMES, type Level, settingOf } from "../../../packages/engine/src/fireball/levels.ts";
import { eachPostCount } from "../../../packages/engine/src/fireball/post-count.ts";
import { findNearestFair } from "../../../packages/engine/src/fireball/solver/nearest-fair.ts";
import { findTwin } from "../../../packages/engine/src/fireball/solver/twins.ts";
import { dealDuel } from "../../../packages/engine/src/play/games/duel/dealer.ts";
import { runJob } from "../../../packages/engine/src/play/session/jobs.ts";
import { GameStore } from "../../../packages/engine/src/play/session/store.ts";
import { puzzles } from "./coach.ts";
import { cpuTimed, ms, percentile, printTable } from "./measure.ts";

const KINDS: readonly ComputerKind[] = ["novice", "amateur", "computer"];
const DUELS = 100;

/** The positions in which a computer has a turn, up to the one in which it answers. Nobody hurries it. */
function seek(kind: ComputerKind, level: Level, puzzle, variation: number) {
  const turns = [];
  for (let shots = []; ; ) {
    const position = { ...settingOf(level), shots };
    const view = { kind, position, variation, isLastTurn: false };
    const [time, move] = cpuTimed(() => unwrap(runJob({ name: "duelMove", view })));
    turns.push({ position, time });
    if ("posts" in move) {
      assert.deepEqual(move.posts, puzzle.posts);
      return turns;
    }
    shots = [...shots, fly(puzzle, move.cannon)];
  }
}

const seekers = (kind: ComputerKind, level: Level, count: number) =>
  puzzles({ level }, count, "duel").map((puzzle, variation) => seek(kind, level, puzzle, variation));

/** The kind that wins a classic duel; null for a draw. */
function winnerOf(kinds: readonly ComputerKind[], seed: string): ComputerKind | null {
  const store = new GameStore(duelGame, unwrap(dealDuel(unwrap(parseDuelSetting(kinds)), seed)).puzzle);
  while (!store.view.isOver) {
    const { up, seekers, variation, isLastTurn } = store.view;
    const view = { kind: kinds[up], position: seekers[up].board, variation: 2 * variation + up, isLastTurn };
    const move = unwrap(runJob({ name: "duelMove", view }));
    unwrap(store.play("posts" in move ? { kind: "answer", cells: move.posts } : { kind: "fire", ...move }));
  }
  const { winner } = store.view.ending;
  return winner === null ? null : kinds[winner];
}

function printShots(): void {
  const rows = KINDS.map((kind) => {
    const shots = seekers(kind, "classic", 150).map((turns) => turns.length - 1);
    return [kind, ...[0.1, 0.5, 0.9].map((share) => percentile(shots, share))];
  });
  printTable("Shots to one answer, on 150 classic layouts", [
    ["player", "10th percentile", "median", "90th percentile"],
    ...rows,
  ]);
}

function printWins(): void {
  const pairs = KINDS.flatMap((kind, index) => KINDS.slice(0, index).map((weaker) => [kind, weaker]));
  const rows = pairs.map((pair) => {
    const winners = range(1, DUELS).map((seed) =>
      winnerOf(seed % 2 === 0 ? pair : pair.toReversed(), `${seed}`),
    );
    return [
      ...pair,
      ...[pair[0], null, pair[1]].map((kind) => winners.filter((winner) => winner === kind).length),
    ];
  });
  printTable(`${DUELS} classic duels, in which each goes first in half`, [
    ["player", "against", "wins", "draws", "losses"],
    ...rows,
  ]);
}

/** A turn also counts the layouts that are left, which the small board shows. */
function printTurns(): void {
  const rows = LEVEL_NAMES.map((level) => [
    level,
    ...KINDS.flatMap((kind) => {
      const times = seekers(kind, level, 8)
        .flat()
        .map(
          ({ position, time }) => time + cpuTimed(() => runJob({ name: "duelProgress", view: position }))[0],
        );
      return [ms(percentile(times, 0.5)), ms(percentile(times, 1))];
    }),
  ]);
  printTable("A computer's turn, on 8 layouts of each level", [
    ["level", ...KINDS.flatMap((kind) => [`${kind}, median`, `${kind}, slowest`])],
    ...rows,
  ]);
}

/** Each number of posts that a level allows, placed at random until 200 layouts have been refused. */
function printNearestFair(): void {
  const rows = LEVEL_NAMES.flatMap((level) => {
    const { size, postCount } = settingOf(level);
    return eachPostCount(postCount).map((count) => {
      const random = new Random(`refused ${level} ${count}`);
      const searches = [];
      while (searches.length < 200) {
        const field = boardPuzzle(level, random.sample(cellsOf(size), count));
        if (findTwin(field) !== null) searches.push(cpuTimed(() => findNearestFair(field)));
      }
      const times = searches.map(([time]) => time);
      const found = searches.filter(([, posts]) => posts !== null).length;
      return [level, count, found, ms(percentile(times, 0.5)), ms(percentile(times, 1))];
    });
  });
  printTable("The nearest fair layout, for 200 refused ones", [
    ["level", "posts", "found", "median", "slowest"],
    ...rows,
  ]);
}

export function duel(): void {
  printShots();
  printWins();
  printTurns();
  printNearestFair();
}
