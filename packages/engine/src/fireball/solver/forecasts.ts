// Turns the tally's counts into what each cannon might show, in the game's own terms.
import { sum } from "../../core/numbers.ts";
import type { ShotResult } from "../flight.ts";
import { type Cannon, cannonsOf } from "../geometry.ts";
import {
  type Ball,
  ballAt,
  type Clue,
  countIndex,
  HIT,
  OUTCOME_COUNT,
  outcomeOf,
  resultsOf,
  toldBy,
  UNTOLD,
} from "./lines.ts";
import { type Images, imagesKeeping } from "./symmetry.ts";

interface Chance {
  readonly result: ShotResult;
  readonly layouts: number;
  /** Over a range, what those layouts weigh together. */
  readonly weight?: number;
}

/** What firing a cannon might show. */
export interface Forecast {
  readonly cannon: Cannon;
  /** The possible results, likeliest first. */
  readonly results: readonly Chance[];
  /** The entropy of the result. */
  readonly bits: number;
}

/** Keeps the likeliest first, and equals in the order that they came. Far cheaper than `sort` on so few. */
function insert(chances: Chance[], result: ShotResult, layouts: number): void {
  const chance = { result, layouts };
  let index = chances.push(chance) - 1;
  for (; index > 0 && chances[index - 1]!.layouts < layouts; index--) chances[index] = chances[index - 1]!;
  chances[index] = chance;
}

function entropyOf(chances: readonly Chance[], layouts: number): number {
  let bits = 0;
  for (let index = 0; index < chances.length; index++) {
    const count = chances[index]!.layouts;
    bits += (count / layouts) * Math.log2(layouts / count);
  }
  return bits;
}

/** How likely one of a forecast's results is, from 0 to 1. */
export function chanceOf({ results }: Pick<Forecast, "results">, result: ShotResult): number {
  const weightOf = ({ weight, layouts }: Chance): number => weight ?? layouts;
  return sum(results.filter((chance) => chance.result === result).map(weightOf)) / sum(results.map(weightOf));
}

/** Joins the forecasts for each number of posts in a range. */
export function joinForecasts(
  parts: readonly { readonly layoutWeight: number; readonly forecasts: readonly Forecast[] }[],
): Forecast[] {
  return parts[0]!.forecasts.map(({ cannon }, index) => {
    const byResult = new Map<ShotResult, Required<Chance>>();
    for (const { layoutWeight, forecasts } of parts) {
      for (const { result, layouts } of forecasts[index]!.results) {
        const before = byResult.get(result) ?? { layouts: 0, weight: 0 };
        const weight = before.weight + layouts * layoutWeight;
        byResult.set(result, { result, layouts: before.layouts + layouts, weight });
      }
    }
    const results = [...byResult.values()].sort((a, b) => b.weight - a.weight);
    const total = sum(results.map(({ weight }) => weight));
    return {
      cannon,
      results,
      bits: sum(results.map(({ weight }) => (weight / total) * Math.log2(total / weight))),
    };
  });
}

interface Muzzle {
  readonly cannon: Cannon;
  readonly ball: Ball;
  /** The cannon's exit code. */
  readonly entry: number;
}

/** By size, in board order. Every question needs them all. */
const MUZZLES: Muzzle[][] = [];

function muzzlesOf(size: number): readonly Muzzle[] {
  MUZZLES[size] ??= cannonsOf(size).map((cannon) => ({
    cannon,
    ball: ballAt(size, cannon),
    entry: outcomeOf(size, cannon),
  }));
  return MUZZLES[size];
}

export class Forecaster {
  /** The balls to tally: one of each kind, of the cannons that no shot has told about. */
  readonly balls: Ball[] = [];
  private readonly muzzles: readonly Muzzle[];
  private readonly results: readonly ShotResult[];
  private readonly told: Int8Array;
  /** By the exit code of each of those cannons, that of one that is tallied, and a symmetry that maps that onto it. */
  private readonly sources: ({ entry: number; images: Images } | null)[] = new Array(OUTCOME_COUNT).fill(
    null,
  );
  /** Every outcome that they might have but a bounce. */
  private readonly outcomes = [HIT];

  constructor(size: number, clues: readonly Clue[]) {
    this.muzzles = muzzlesOf(size);
    this.results = resultsOf(size);
    this.told = toldBy(clues);
    this.chooseBalls(imagesKeeping(size, clues));
  }

  /** For every cannon, in board order. `counts` are the tally's. */
  forecasts(counts: Float64Array, layouts: number): Forecast[] {
    return this.muzzles.map(({ cannon, entry }) => {
      const results = layouts === 0 ? [] : this.chancesOf(entry, counts, layouts);
      return { cannon, results, bits: entropyOf(results, layouts) };
    });
  }

  private chooseBalls(symmetries: readonly Images[]): void {
    const { muzzles, told, sources } = this;
    for (let index = 0; index < muzzles.length; index++) {
      const { ball, entry } = muzzles[index]!;
      if (told[entry] !== UNTOLD || sources[entry] !== null) continue;
      this.balls.push(ball);
      for (let move = 0; move < symmetries.length; move++) {
        const images = symmetries[move]!;
        if (sources[images[entry]!] !== null) continue;
        sources[images[entry]!] = { entry, images };
        this.outcomes.push(images[entry]!);
      }
    }
  }

  private chancesOf(entry: number, counts: Float64Array, layouts: number): Chance[] {
    const { outcomes, results } = this;
    const source = this.sources[entry]!;
    if (source === null) return [{ result: results[this.told[entry]!]!, layouts }];
    const start = countIndex(source.entry, 0);
    const chances: Chance[] = [];
    // Bounces are not tallied: they are what the other results leave over.
    let bounces = layouts;
    for (let index = 0; index < outcomes.length; index++) bounces -= counts[start + outcomes[index]!]!;
    if (bounces > 0) insert(chances, "back", bounces);
    for (let index = 0; index < outcomes.length; index++) {
      const count = counts[start + outcomes[index]!]!;
      if (count > 0) insert(chances, results[source.images[outcomes[index]!]!]!, count);
    }
    return chances;
  }
}
