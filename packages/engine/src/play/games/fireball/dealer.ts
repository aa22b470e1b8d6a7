import { mapResult, ok, refuse } from "../../../core/result.ts";
import { dailyPuzzle } from "../../../fireball/daily.ts";
import type { FireballTypes } from "../../../fireball/game.ts";
import { dealer, type FireballOrder } from "../../../fireball/generate.ts";
import { isWithinLevels, type Setting } from "../../../fireball/levels.ts";
import {
  FIREBALL_OPTION_NAMES,
  type FireballOptions,
  type FireballRequest,
  parseFireballOptions,
} from "../../../fireball/options.ts";
import { isSamePostCount, mostPosts, postCountOf } from "../../../fireball/post-count.ts";
import type { FireballPuzzle } from "../../../fireball/state.ts";
import { parseDayOrToday } from "../../../saves/days.ts";
import { boardRulesWords } from "../../../words/board-rules.ts";
import { boardSetupWords } from "../../../words/board-setup.ts";
import type { Deal, Dealer, Dealt } from "../../session/dealer.ts";

export type FireballOrDailyOptions = FireballOptions & { readonly date?: string };

const DATE_CHOOSES = refuse("conflict", boardRulesWords.dateChoosesPuzzle);

function settingOfPuzzle(puzzle: FireballPuzzle): Setting {
  const { rules, size, shotLimit } = puzzle;
  return { rules, size, postCount: postCountOf(puzzle), shotLimit };
}

/** A roomy board of a level's size is dealt sooner than a worker can start. A crowded one can take thousands of tries. */
function isQuickToDeal(setting: Setting): boolean {
  return isWithinLevels(setting) && mostPosts(setting.postCount) <= setting.size - 4;
}

/** The puzzles of a request, one after another. */
function dealSeries(request: FireballRequest, seed: string): Dealt<FireballTypes> {
  const nextPuzzle = dealer(request, seed);
  function dealAt(index: number): Dealt<FireballTypes> {
    const dealOf = (puzzle: FireballPuzzle): Deal<FireballTypes> => ({
      puzzle,
      standing: !puzzle.isFair ? "typed" : puzzle.kind === "tutorial" ? "tutorial" : undefined,
      next: () => dealAt(index + 1),
    });
    const isTyped = index === 0 && request.layout !== undefined;
    if (isTyped || isQuickToDeal(request.setting)) return mapResult(nextPuzzle(), dealOf);
    const order: FireballOrder = { request, seed, index };
    return { job: { name: "fireball", view: order }, text: boardSetupWords.makingPuzzle(), finish: dealOf };
  }
  return dealAt(0);
}

/** With no board named, any will do. A tutorial left half way is not the game that anyone means by "Fireball". */
function agrees(
  options: FireballOptions,
  { setting, kind }: FireballRequest,
  puzzle: FireballPuzzle,
): boolean {
  const { rules, size, postCount, shotLimit } = settingOfPuzzle(puzzle);
  if (puzzle.kind !== kind) return false;
  if ([options.level, options.size, options.posts, options.shots].every((given) => given === undefined))
    return options.rules === undefined || rules === setting.rules;
  const isSameBoard = size === setting.size && isSamePostCount(postCount, setting.postCount);
  return puzzle.isFair && rules === setting.rules && isSameBoard && shotLimit === setting.shotLimit;
}

export const FIREBALL_DEALER: Dealer<FireballTypes, FireballOrDailyOptions> = {
  wantedBy(options, today) {
    if (options.date !== undefined)
      return options.tutorial || FIREBALL_OPTION_NAMES.some((name) => options[name] !== undefined)
        ? DATE_CHOOSES
        : mapResult(parseDayOrToday(options.date, today), (day) => ({ day }));
    return mapResult(parseFireballOptions(options), (request) => ({
      deal: (freshSeed) => dealSeries(request, request.seed ?? freshSeed),
      ...(request.seed === undefined &&
        request.layout === undefined && { accepts: (puzzle) => agrees(options, request, puzzle) }),
    }));
  },
  dealLike(puzzle, seed) {
    const kind = puzzle.kind === "tutorial" ? "tutorial" : "standard";
    return dealSeries({ setting: settingOfPuzzle(puzzle), kind, seed, layout: undefined }, seed);
  },
  dealDaily: (day) => ok({ puzzle: dailyPuzzle(day) }),
  showsAnswer: ({ kind }) => kind === "tutorial",
};
