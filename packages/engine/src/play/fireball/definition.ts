import { counted, signed } from "../../core/phrases.ts";
import type { Result } from "../../core/result.ts";
import { mapResult, refuse } from "../../core/result.ts";
import { dailyPuzzle } from "../../fireball/daily.ts";
import type { FireballTypes } from "../../fireball/game.ts";
import { fireballGame } from "../../fireball/game.ts";
import { dealer } from "../../fireball/generate.ts";
import type { Setting } from "../../fireball/levels.ts";
import { isWithinLevels, levelOf } from "../../fireball/levels.ts";
import type { FireballRequest } from "../../fireball/options.ts";
import { FIREBALL_RULES } from "../../fireball/rule-sets.ts";
import { findTwin } from "../../fireball/solver/twins.ts";
import type { FireballPuzzle } from "../../fireball/state.ts";
import { fireballNotation } from "../../fireball/stored.ts";
import type { Played } from "../../saves/definition.ts";
import type { Deal, PlayDefinition } from "../definition.ts";
import type { Match } from "../match.ts";
import { describeFireballResult, storyOf } from "./story.ts";

export type FireballMatch = Match<FireballTypes, "fireball" | "riddle">;

const NOT_FAIR = refuse("not-fair", "Its puzzle claims to have one answer, and has more.");

/** The puzzles of a request, one after another. */
export function dealFireball(request: FireballRequest, seed: string): () => Result<Deal<FireballTypes>> {
  const nextPuzzle = dealer(request, seed);
  const next = (): Result<Deal<FireballTypes>> =>
    mapResult(nextPuzzle(), (puzzle) => {
      if (!puzzle.isFair) return { puzzle, next, standing: "typed" };
      return { puzzle, next, standing: puzzle.kind === "tutorial" ? "tutorial" : undefined };
    });
  return next;
}

export function settingOfPuzzle({ rules, size, posts, shotLimit }: FireballPuzzle): Setting {
  return { rules, size, postCount: posts.length, shotLimit };
}

function outcomeOf({ view: { ending, shots, score }, par }: Played<FireballTypes>): string {
  const fired = counted(shots.length, "shot");
  if (ending === null) return `In progress, ${fired}`;
  const result = ending === "solved" ? `Solved in ${fired}` : `Not solved after ${fired}`;
  return [
    result,
    ...(score === null ? [] : [`score ${score}`]),
    ...(par === null ? [] : [`par ${par}`]),
  ].join(", ");
}

export const FIREBALL: PlayDefinition<FireballTypes, "fireball"> = {
  name: "fireball",
  daily: { name: "Daily Fireball", title: "Daily" },
  rules: fireballGame,
  notation: fireballNotation,
  reveals: (move) => move.kind === "fire",
  canJoinLate: true,
  // The odds rely on the promise.
  verify: (puzzle) => (puzzle.isFair && findTwin(puzzle) !== null ? NOT_FAIR : null),
  isTypedAlwaysPractice: false,
  showsAnswer: ({ kind }) => kind === "tutorial",
  dailyPuzzle,
  parJob: (view) => ({ job: { name: "par", view }, isQuick: isWithinLevels(view) }),

  dealLike(puzzle, seed) {
    const kind = puzzle.kind === "tutorial" ? "tutorial" : "standard";
    return dealFireball({ setting: settingOfPuzzle(puzzle), kind, seed, layout: undefined }, seed)();
  },

  forFriend(puzzle) {
    const isFair = findTwin(puzzle) === null;
    const note = isFair ? null : "Another layout gives the same result for every cannon. Either answer wins.";
    return { puzzle: { ...puzzle, isFair, kind: "standard" } as const, note };
  },

  summarise(played) {
    const { view, par } = played;
    const isWin = view.ending === "solved";
    const custom = `${view.size} × ${view.size} with ${counted(view.postCount, "post")}`;
    return {
      title: `${FIREBALL_RULES[view.rules].title}, ${levelOf(view) ?? custom}`,
      outcome: outcomeOf(played),
      isWin,
      figure: isWin ? (view.score ?? view.shots.length) : null,
      measure: view.score === null ? "shots" : "score",
      worst: null,
      overPar: isWin && par !== null ? (view.score ?? view.shots.length) - par : null,
      story: storyOf(view),
    };
  },

  describeResult: describeFireballResult,

  figuresOf: ({ games, wins, measure, lowest, average, overPar, streak }) => ({
    Played: `${games}`,
    Solved: `${wins}`,
    [measure === "shots" ? "Fewest shots" : "Lowest score"]: `${lowest ?? "–"}`,
    Average: average?.toFixed(1) ?? "–",
    "Against par": overPar === null ? "–" : signed(overPar, 1),
    Streak: `${streak.current}`,
    "Best streak": `${streak.best}`,
  }),
};
