import { Random } from "../../../core/random.ts";
import { andThen, mapAllOk, mapResult, ok, type Result, refuse } from "../../../core/result.ts";
import { areSameSeats, parseNewSeats, parseSeats, splitNames, YOUR_NAME } from "../../../core/seats.ts";
import type { DuelTypes } from "../../../fireball/duel/game.ts";
import { DUEL_SEATING, type DuelSetting, settingWith, VARIATIONS } from "../../../fireball/duel/options.ts";
import { forBoth, SEAT_NUMBERS } from "../../../fireball/duel/state.ts";
import { dealer } from "../../../fireball/generate.ts";
import { settingOf } from "../../../fireball/levels.ts";
import { duelRulesWords } from "../../../words/duel-rules.ts";
import type { Deal, Dealer } from "../../session/dealer.ts";

/** The players are a list, or names with commas between them. With no option at all, an unfinished duel is wanted. */
export interface DuelOptions {
  readonly players?: string | readonly string[];
  readonly level?: string;
  readonly seed?: string;
}

/** Who plays a new duel that names no players. */
export const DEFAULT_DUEL_PLAYERS = [YOUR_NAME, "computer"] as const;

const NO_DUEL = refuse("no-match", duelRulesWords.noneUnfinished);

/** The layouts are a duel's own, so a seed's game alone shows nothing of them. */
export function dealDuel({ seats, level }: DuelSetting, seed: string): Result<Deal<DuelTypes>> {
  const deal = dealer(
    { setting: settingOf(level), kind: "standard", seed, layout: undefined },
    // Not prose: a seed.
    `duel ${seed}`,
  );
  // Not prose: a seed.
  const variation = new Random(`duel variation ${seed}`).integer(VARIATIONS.min, VARIATIONS.max);
  return mapResult(mapAllOk(SEAT_NUMBERS, deal), (boards) => ({
    puzzle: { seats, level, variation, dealt: forBoth((seat) => boards[seat]?.posts ?? []) },
  }));
}

export const DUEL_DEALER: Dealer<DuelTypes, DuelOptions> = {
  wantedBy({ players, level, seed }) {
    if ((players ?? level ?? seed) === undefined) return ok({ unlessBegun: NO_DUEL });
    const names = typeof players === "string" ? splitNames(players) : (players ?? DEFAULT_DUEL_PLAYERS);
    return mapResult(settingWith(parseSeats(DUEL_SEATING, names), level ?? "classic"), (setting) => ({
      deal: (freshSeed) =>
        andThen(parseNewSeats(DUEL_SEATING, names), () => dealDuel(setting, seed ?? freshSeed)),
      ...(seed === undefined && {
        accepts: (puzzle) =>
          (level === undefined || puzzle.level === setting.level) &&
          (players === undefined ||
            // In either order, since a rematch swaps the seats.
            [puzzle.seats, puzzle.seats.toReversed()].some((seats) => areSameSeats(seats, setting.seats))),
      }),
    }));
  },
  dealLike: ({ seats: [first, second], level }, seed) => dealDuel({ seats: [second, first], level }, seed),
  showsAnswer: () => false,
};
