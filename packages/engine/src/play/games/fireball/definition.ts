import { signed, withDecimals } from "../../../core/phrases.ts";
import type { FireballTypes } from "../../../fireball/game.ts";
import { fireballGame } from "../../../fireball/game.ts";
import { isWithinLevels, levelOf } from "../../../fireball/levels.ts";
import { fireballNotation } from "../../../fireball/notation.ts";
import { isRange, writePostCount } from "../../../fireball/post-count.ts";
import { FIREBALL_RULES } from "../../../fireball/rule-sets.ts";
import { findTwin } from "../../../fireball/solver/twins.ts";
import type { FireballView } from "../../../fireball/view.ts";
import type { Played } from "../../../saves/definition.ts";
import { boardResultsWords } from "../../../words/board-results.ts";
import { resultsWords } from "../../../words/results.ts";
import type { PlayDefinition } from "../../session/definition.ts";
import type { Match } from "../../session/match.ts";
import { FIREBALL_DEALER } from "./dealer.ts";
import { describeFireballResult, storyOf } from "./story.ts";

export type FireballMatch = Match<FireballTypes, "fireball" | "riddle" | "twist">;

function outcomeOf({ view: { ending, shots, score, postCount }, par }: Played<FireballTypes>): string {
  const result = { isWin: ending === "solved", shots: shots.length };
  if (ending === null) return boardResultsWords.inProgress(result);
  // This line is shared, and a lost score counts the posts that were missed.
  if (score === null || (!result.isWin && isRange(postCount)))
    return par === null
      ? boardResultsWords.outcome(result)
      : boardResultsWords.outcomeWithPar({ ...result, par });
  return par === null
    ? boardResultsWords.outcomeWithScore({ ...result, score })
    : boardResultsWords.outcomeWithScoreAndPar({ ...result, score, par });
}

function titleOf(view: FireballView): string {
  const { size, postCount } = view;
  const [rules, level] = [FIREBALL_RULES[view.rules].title, levelOf(view)];
  if (level !== null) return boardResultsWords.levelTitle({ rules, level });
  return isRange(postCount)
    ? boardResultsWords.customFogTitle({ rules, size, ...postCount })
    : boardResultsWords.customTitle({ rules, size, count: postCount });
}

export const FIREBALL: PlayDefinition<FireballTypes, "fireball"> = {
  name: "fireball",
  daily: { name: resultsWords.dailyFireball, title: resultsWords.dailyFireballOn },
  rules: fireballGame,
  notation: fireballNotation,
  isWork: (move) => move.kind === "fire",
  canJoinLate: true,
  isTypedAlwaysPractice: false,
  dealer: FIREBALL_DEALER,
  parJob: (view) =>
    view.traits.hasPostsOnShow ? null : { job: { name: "par", view }, isQuick: isWithinLevels(view) },

  forFriend(puzzle) {
    const isFair = findTwin(puzzle) === null;
    const note = isFair ? null : boardResultsWords.hasTwin();
    return { puzzle: { ...puzzle, isFair, kind: "standard" } as const, note };
  },

  summarise(played) {
    const { view, par } = played;
    const isWin = view.ending === "solved";
    return {
      // Not prose: a key.
      group: `fireball ${view.rules} ${levelOf(view) ?? `${view.size} ${writePostCount(view.postCount)}`}`,
      title: titleOf(view),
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
  measureOfReply: ({ score }) => (score === null ? "shots" : "score"),

  figuresOf: ({ games, wins, measure, lowest, average, overPar, streak }) => ({
    played: `${games}`,
    solved: `${wins}`,
    [measure === "shots" ? "fewestShots" : "lowestScore"]: `${lowest ?? "–"}`,
    average: average === null ? "–" : withDecimals(average, 1),
    againstPar: overPar === null ? "–" : signed(overPar, 1),
    winsInARow: `${streak.current}`,
    mostInARow: `${streak.best}`,
  }),
};
