// A board's turns and mirrors change nothing about flight. If one of them maps the shots onto
// themselves, a cannon's forecast is the image of its partner's, and only one need be worked out.
import type { ShotResult } from "../flight.ts";
import {
  type Clue,
  columnLine,
  directionOfExit,
  entryCode,
  exitCode,
  isExitCode,
  isRow,
  laneOf,
  lineOfExit,
  OUTCOME_COUNT,
  oppositeExit,
  outcomeOf,
  resultsOf,
  toldBy,
} from "./lines.ts";

export type Symmetry = <Result extends ShotResult>(result: Result) => Result;

/** A symmetry in the solver's terms: by outcome, its image. */
export type Images = Uint8Array;

/** With more shots than this a symmetry is too rare to look for. */
const MOST_SHOTS = 2;

/** Every mix of flipping the columns, flipping the rows and swapping the two. The first does nothing. */
const MOVES = [false, true].flatMap((swaps) =>
  [false, true].flatMap((flipsRows) =>
    [false, true].map((flipsColumns) => ({ flipsColumns, flipsRows, swaps })),
  ),
);

function imagesOf(size: number, { flipsColumns, flipsRows, swaps }: (typeof MOVES)[number]): Images {
  return Uint8Array.from({ length: OUTCOME_COUNT }, (_, outcome) => {
    if (!isExitCode(outcome)) return outcome;
    const line = lineOfExit(outcome);
    const [flipsLane, flipsEnd] = isRow(line) ? [flipsRows, flipsColumns] : [flipsColumns, flipsRows];
    const lane = flipsLane ? size + 1 - laneOf(line) : laneOf(line);
    const exit = exitCode(isRow(line) === swaps ? columnLine(lane) : lane, directionOfExit(outcome));
    return flipsEnd ? oppositeExit(exit) : exit;
  });
}

/** By size. */
const SYMMETRIES: Images[][] = [];

/** Those of the board's eight symmetries that keep the clues, the identity first. */
export function imagesKeeping(size: number, clues: readonly Clue[]): Images[] {
  SYMMETRIES[size] ??= MOVES.map((move) => imagesOf(size, move));
  const [identity, ...others] = SYMMETRIES[size];
  if (clues.length > MOST_SHOTS) return [identity!];
  const told = toldBy(clues);
  const keepsClues = (images: Images): boolean =>
    clues.every(
      ({ line, direction, outcome }) => told[images[entryCode(line, direction)]!] === images[outcome],
    );
  return [identity!, ...others.filter(keepsClues)];
}

/** All eight, the identity first. */
export function symmetriesOf(size: number): Symmetry[] {
  return imagesKeeping(size, []).map(
    (images) => (result) => resultsOf(size)[images[outcomeOf(size, result)]!] as typeof result,
  );
}
