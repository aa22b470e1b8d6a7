// Turns the tally's counts into what each cannon might show, in the game's own terms.
import { sum } from "../../core/numbers.ts";
import type { Shot, ShotResult } from "../flight.ts";
import { type Cannon, cannonsOf } from "../geometry.ts";
import { knownShot } from "../shots.ts";
import { type Ball, ballAt, countIndex, HIT, outcomeOf } from "./lines.ts";
import { type Symmetry, symmetriesOf } from "./symmetry.ts";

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

export class Forecaster {
  /** The balls to tally: one of each kind, of the cannons that no shot has told about. */
  readonly balls: Ball[] = [];
  private readonly size: number;
  private readonly shots: readonly Shot[];
  /** For each of those cannons, the exit code of one that is tallied, and a symmetry that maps that onto it. */
  private readonly sources = new Map<Cannon, { entry: number; map: Symmetry }>();
  /** Every result that they might give but a bounce, and the outcome that stands for each. */
  private readonly results: ShotResult[] = ["hit"];
  private readonly outcomes = [HIT];

  constructor(size: number, shots: readonly Shot[]) {
    this.size = size;
    this.shots = shots;
    const symmetries = symmetriesOf(size, shots);
    const known = new Set(shots.flatMap(({ cannon, result }) => [cannon, result]));
    for (const cannon of cannonsOf(size)) {
      if (!known.has(cannon) && !this.sources.has(cannon)) this.addSource(cannon, symmetries);
    }
  }

  /** For every cannon, in board order. `counts` are the tally's. */
  forecasts(counts: Float64Array, layouts: number): Forecast[] {
    return cannonsOf(this.size).map((cannon) => {
      const results = layouts === 0 ? [] : this.chancesOf(cannon, counts, layouts);
      return { cannon, results, bits: entropyOf(results, layouts) };
    });
  }

  private addSource(source: Cannon, symmetries: readonly Symmetry[]): void {
    const entry = outcomeOf(this.size, source);
    this.balls.push(ballAt(this.size, source));
    for (const map of symmetries) {
      const image = map(source);
      if (this.sources.has(image)) continue;
      this.sources.set(image, { entry, map });
      this.results.push(image);
      this.outcomes.push(outcomeOf(this.size, image));
    }
  }

  private chancesOf(cannon: Cannon, counts: Float64Array, layouts: number): Chance[] {
    const source = this.sources.get(cannon);
    if (source === undefined) return [{ result: knownShot(this.shots, cannon)!.result, layouts }];
    const { results, outcomes } = this;
    const start = countIndex(source.entry, 0);
    const chances: Chance[] = [];
    // Bounces are not tallied: they are what the other results leave over.
    let bounces = layouts;
    for (let index = 0; index < outcomes.length; index++) bounces -= counts[start + outcomes[index]!]!;
    if (bounces > 0) insert(chances, "back", bounces);
    for (let index = 0; index < outcomes.length; index++) {
      const count = counts[start + outcomes[index]!]!;
      if (count > 0) insert(chances, source.map(results[index]!), count);
    }
    return chances;
  }
}
