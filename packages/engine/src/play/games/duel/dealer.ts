import { Random } from "../../../core/random.ts";
import { ifGiven, parseName } from "../../../core/reading.ts";
import { mapAllOk, mapResult, type Result, refuse } from "../../../core/result.ts";
import { areSameSeats, splitNames } from "../../../core/seats.ts";
import type { DuelTypes } from "../../../fireball/duel/game.ts";
import { type DuelSetting, parseDuelSetting, VARIATIONS } from "../../../fireball/duel/options.ts";
import { forBoth, SEAT_NUMBERS } from "../../../fireball/duel/state.ts";
import { dealer } from "../../../fireball/generate.ts";
import { LEVEL_NAMES, settingOf } from "../../../fireball/levels.ts";
import type { Deal, Dealer } from "../../session/dealer.ts";

/** The players are a list, or names with commas between them. With none, an unfinished duel is wanted. */
export interface DuelOptions {
  readonly players?: string | readonly string[];
  readonly level?: string;
  readonly seed?: string;
}

/** Who plays where nobody can be asked. */
export const DEFAULT_DUEL_PLAYERS = ["You", "computer"] as const;

const NO_DUEL = refuse("no-match", "There is no unfinished duel. Name two players to begin one.");

/** The layouts are a duel's own, so a seed's game alone shows nothing of them. */
export function dealDuel({ seats, level }: DuelSetting, seed: string): Result<Deal<DuelTypes>> {
  const deal = dealer(
    { setting: settingOf(level), kind: "standard", seed, layout: undefined },
    `duel ${seed}`,
  );
  const variation = new Random(`duel variation ${seed}`).integer(VARIATIONS.min, VARIATIONS.max);
  return mapResult(mapAllOk(SEAT_NUMBERS, deal), (boards) => ({
    puzzle: { seats, level, variation, dealt: forBoth((seat) => boards[seat]?.posts ?? []) },
  }));
}

export const DUEL_DEALER: Dealer<DuelTypes, DuelOptions> = {
  wantedBy({ players, level, seed }) {
    if (players === undefined)
      return mapResult(
        ifGiven(level, (text) => parseName("The level", text, LEVEL_NAMES)),
        (name) => ({
          deal: () => NO_DUEL,
          accepts: (puzzle) => seed === undefined && (name ?? puzzle.level) === puzzle.level,
        }),
      );
    const names = typeof players === "string" ? splitNames(players) : players;
    return mapResult(parseDuelSetting(names, level), (setting) => ({
      deal: (freshSeed) => dealDuel(setting, seed ?? freshSeed),
      ...(seed === undefined && {
        // In either order, since a rematch swaps the seats.
        accepts: (puzzle) =>
          (level === undefined || puzzle.level === setting.level) &&
          [puzzle.seats, puzzle.seats.toReversed()].some((seats) => areSameSeats(seats, setting.seats)),
      }),
    }));
  },
  dealLike: ({ seats: [first, second], level }, seed) => dealDuel({ seats: [second, first], level }, seed),
  showsAnswer: () => false,
};
