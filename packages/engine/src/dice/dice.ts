import { Random } from "../core/random.ts";

export const FACES = { min: 1, max: 6 } as const;

export type Pair = readonly [number, number];

/** The dice as thrown. A one-die roll is the first die of a pair. */
export type Roll = Pair | readonly [number];

/** Two dice: an endless series of pairs, first the scripted ones, then ones drawn from the seed. */
export class Dice {
  readonly #random: Random;
  readonly #coming: Pair[];

  constructor(seed: string, scripted: readonly Pair[] = []) {
    if (!scripted.flat().every((face) => Number.isInteger(face) && face >= FACES.min && face <= FACES.max)) {
      throw new RangeError(`A die shows ${FACES.min} to ${FACES.max}.`);
    }
    this.#random = new Random(seed);
    this.#coming = [...scripted];
  }

  /** The next `count` pairs, without using them up. */
  peek(count: number): Pair[] {
    while (this.#coming.length < count) this.#coming.push(this.#draw());
    return this.#coming.slice(0, count);
  }

  roll(): Pair {
    return this.#coming.shift() ?? this.#draw();
  }

  #draw(): Pair {
    return [this.#random.integer(FACES.min, FACES.max), this.#random.integer(FACES.min, FACES.max)];
  }
}
