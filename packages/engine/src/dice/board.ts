import { range, sum } from "../core/numbers.ts";

const MOST_TILES = 12;

function bitsOf(tiles: readonly number[]): number {
  return tiles.reduce((bits, tile) => bits | (1 << tile), 0);
}

/** A row of tiles numbered from 1, each standing or down. Immutable. */
export class Board {
  readonly tileCount: number;
  /** The standing tiles as one number, equal for equal boards of one size. */
  readonly key: number;

  private constructor(tileCount: number, key: number) {
    this.tileCount = tileCount;
    this.key = key;
  }

  static full(tileCount: number): Board {
    if (!Number.isInteger(tileCount) || tileCount < 1 || tileCount > MOST_TILES) {
      throw new RangeError(`A board has 1 to ${MOST_TILES} tiles, not ${tileCount}.`);
    }
    return new Board(tileCount, (2 << tileCount) - 2);
  }

  /** Every way that so many tiles can stand. */
  static every(tileCount: number): Board[] {
    return range(0, 2 ** tileCount - 1).map((bits) => new Board(tileCount, bits << 1));
  }

  /** Every tile, standing or not, lowest first. */
  get tiles(): number[] {
    return range(1, this.tileCount);
  }

  get standing(): number[] {
    return this.tiles.filter((tile) => this.has(tile));
  }

  get score(): number {
    return sum(this.standing);
  }

  get isClear(): boolean {
    return this.key === 0;
  }

  has(tile: number): boolean {
    return Number.isInteger(tile) && tile >= 1 && tile <= this.tileCount && (this.key & (1 << tile)) !== 0;
  }

  /** Whether these tiles all stand. There is one of each, so a tile named twice does not. */
  hasAll(tiles: readonly number[]): boolean {
    return tiles.every((tile, index) => this.has(tile) && tiles.indexOf(tile) === index);
  }

  without(tiles: readonly number[]): Board {
    if (!this.hasAll(tiles)) throw new RangeError(`Tiles ${tiles.join(", ")} are not all standing.`);
    return new Board(this.tileCount, this.key & ~bitsOf(tiles));
  }
}
