// A board's turns and mirrors change nothing about flight. If one of them maps the shots onto
// themselves, a cannon's forecast is the image of its partner's, and only one need be worked out.
import { isExit, type Shot, type ShotResult } from "../flight.ts";
import { type Cannon, cannonAt, pointOfCannon } from "../geometry.ts";
import { knownShot } from "../shots.ts";

export type Symmetry = <Result extends ShotResult>(result: Result) => Result;

/** With more shots than this a symmetry is too rare to look for. */
const MOST_SHOTS = 2;

/** Every mix of flipping the columns, flipping the rows and swapping the two, except doing nothing. */
const MOVES = [false, true]
  .flatMap((swaps) =>
    [false, true].flatMap((flipsRows) =>
      [false, true].map((flipsColumns) => ({ flipsColumns, flipsRows, swaps })),
    ),
  )
  .slice(1);

const identity: Symmetry = (result) => result;

function symmetryOf(size: number, { flipsColumns, flipsRows, swaps }: (typeof MOVES)[number]): Symmetry {
  const flip = (lane: number, isFlipped: boolean): number => (isFlipped ? size - 1 - lane : lane);
  const images = new Map<ShotResult, ShotResult | null>();
  function image(cannon: Cannon): Cannon | null {
    const { column, row } = pointOfCannon(size, cannon);
    const [first, second] = [flip(column, flipsColumns), flip(row, flipsRows)];
    return cannonAt(size, swaps ? { column: second, row: first } : { column: first, row: second });
  }
  return (result) => {
    if (!images.has(result)) images.set(result, isExit(result) ? image(result) : result);
    return images.get(result) as typeof result;
  };
}

/** By size. They are kept, since each remembers the images that it has worked out from cannons' names. */
const SYMMETRIES: Symmetry[][] = [];

/** Those of the board's eight symmetries that keep the shots, the identity first. */
export function symmetriesOf(size: number, shots: readonly Shot[]): Symmetry[] {
  if (shots.length > MOST_SHOTS) return [identity];
  SYMMETRIES[size] ??= MOVES.map((move) => symmetryOf(size, move));
  const keepsShots = (map: Symmetry): boolean =>
    shots.every(({ cannon, result }) => knownShot(shots, map(cannon))?.result === map(result));
  return [identity, ...SYMMETRIES[size].filter(keepsShots)];
}
