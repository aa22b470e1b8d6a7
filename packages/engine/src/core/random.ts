import fnv1a from "@sindresorhus/fnv1a";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import type { RandomGenerator } from "pure-rand/types/RandomGenerator";
import { fold } from "./reading.ts";

/** Numbers that depend only on a seed. Letter case and extra spaces in the seed do not matter. */
export class Random {
  readonly #generator: RandomGenerator;

  constructor(seed: string) {
    const hash = fnv1a(fold(seed), { size: 128 });
    const words = [0n, 32n, 64n, 96n].map((shift) => Number(BigInt.asIntN(32, hash >> shift)));
    const generator = xoroshiro128plusFromState(words);
    // Seeds such as "1" and "2" hash to states that differ in few bits. A jump spreads the difference.
    generator.jump();
    this.#generator = generator;
  }

  /** A whole number from `lowest` to `highest`, both included. */
  integer(lowest: number, highest: number): number {
    return uniformInt(this.#generator, lowest, highest);
  }

  /** `count` different items, every such choice being equally likely. */
  sample<Item>(items: readonly Item[], count: number): Item[] {
    const pool = [...items];
    return Array.from({ length: count }).flatMap(() => pool.splice(this.integer(0, pool.length - 1), 1));
  }
}
