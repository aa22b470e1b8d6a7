// The plainest exact solver, to time the real one against. It moves each ball a cell at a time, and
// tries every undecided cell that the ball looks at both ways.
import { cannonsOf, INWARD, pointOfCannon, sideOf } from "../../../packages/engine/src/fireball/geometry.ts";
import type { Problem } from "../../../packages/engine/src/fireball/positions.ts";

const EMPTY = 0;
const POST = 1;
const UNDECIDED = 2;
const WIDTH = 16;
/** Outcomes other than the place in the gutter where the ball comes out. */
const BACK = 0;
const HIT = 1;

function choose(n: number, k: number): number {
  let ways = k < 0 ? 0 : 1;
  for (let taken = 0; taken < k; taken++) ways = (ways * (n - taken)) / (taken + 1);
  return ways;
}
const WAYS = Array.from({ length: 145 }, (_, n) => Array.from({ length: 9 }, (_, k) => choose(n, k)));

export function solvePlainly({ rules, size, postCount, shots }: Problem) {
  const placeOf = ({ column, row }) => (row + 2) * WIDTH + column + 2;
  const ballOf = (cannon) => {
    const { column, row } = INWARD[sideOf(cannon)];
    return { start: placeOf(pointOfCannon(size, cannon)), step: row * WIDTH + column };
  };
  const outcomeOf = (result) => (result === "back" ? BACK : result === "hit" ? HIT : ballOf(result).start);

  const cells = new Uint8Array(WIDTH * WIDTH);
  const isGutter = new Uint8Array(WIDTH * WIDTH);
  const places = Array.from({ length: size * size }, (_, at) =>
    placeOf({ column: at % size, row: Math.floor(at / size) }),
  );
  const balls = cannonsOf(size).map(ballOf);
  for (const place of places) cells[place] = UNDECIDED;
  for (const { start } of balls) isGutter[start] = 1;
  let undecided = places.length;
  let left = postCount;
  const headOn = rules === "black-box" ? HIT : BACK;

  function follow(place: number, step: number, arrive: (outcome: number) => void): void {
    for (;;) {
      const ahead = place + step;
      const across = step === 1 || step === -1 ? WIDTH : 1;
      const middle = cells[ahead];
      const one = cells[ahead - across];
      const other = cells[ahead + across];
      if (middle === POST) return arrive(headOn);
      if (left > 0 && ((middle | one | other) & UNDECIDED) !== 0) {
        const cell = middle === UNDECIDED ? ahead : one === UNDECIDED ? ahead - across : ahead + across;
        return tryBothWays(cell, place, step, arrive);
      }
      if (((one | other) & POST) === 0) {
        if (isGutter[ahead]) return arrive(ahead);
        place = ahead;
      } else if (one === other || isGutter[place]) {
        return arrive(BACK);
      } else {
        step = one === POST ? across : -across;
      }
    }
  }

  function tryBothWays(cell: number, place: number, step: number, arrive: (outcome: number) => void): void {
    undecided--;
    for (let content = POST; content >= EMPTY; content--) {
      cells[cell] = content;
      left -= content;
      follow(place, step, arrive);
      left += content;
    }
    cells[cell] = UNDECIDED;
    undecided++;
  }

  let layouts = 0;
  const withPost = new Float64Array(cells.length);
  const tallies = balls.map((ball) => {
    const counts = new Float64Array(cells.length);
    const add = (outcome: number): void => {
      counts[outcome] += WAYS[undecided][left];
    };
    return { ...ball, counts, add };
  });
  const clues = shots.map(({ cannon, result }) => ({ ...ballOf(cannon), wanted: outcomeOf(result) }));
  clues.sort((a, b) => Number(b.wanted > HIT) - Number(a.wanted > HIT));

  function explain(index: number): void {
    if (index < clues.length) {
      const { start, step, wanted } = clues[index];
      return follow(start, step, (outcome) => outcome === wanted && explain(index + 1));
    }
    layouts += WAYS[undecided][left];
    const share = (WAYS[undecided][left] * left) / undecided;
    for (const place of places) {
      if (cells[place] !== EMPTY) withPost[place] += cells[place] === POST ? WAYS[undecided][left] : share;
    }
    for (const { start, step, add } of tallies) follow(start, step, add);
  }
  explain(0);

  const bitsOf = (counts) =>
    counts.reduce((bits, n) => (n > 0 ? bits - (n / layouts) * Math.log2(n / layouts) : bits), 0);
  return {
    layouts,
    cells: places.map((place) => withPost[place]),
    bits: tallies.map(({ counts }) => bitsOf(counts)),
  };
}
