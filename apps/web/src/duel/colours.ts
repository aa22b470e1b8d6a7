import type { DuelScene, SeatNumber } from "@tinderbox/engine/play";

/**
 * The class that gives a seat its colour and its sign. It goes by who sits there, so that both stay with a player
 * when a rematch swaps the seats. A person is warm beside a computer, and so is Red beside Blue.
 */
export function colourOf({ seats: [first, second] }: Pick<DuelScene, "seats">, seat: SeatNumber): string {
  const isFirstWarm = first.isComputer === second.isComputer ? first.name > second.name : second.isComputer;
  return isFirstWarm === (seat === 0) ? "warm-side" : "cool-side";
}
