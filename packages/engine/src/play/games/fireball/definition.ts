import { formatNumber } from "../../../core/language.ts";
import { counted, signed } from "../../../core/phrases.ts";
import { refuse } from "../../../core/result.ts";
import type { FireballTypes } from "../../../fireball/game.ts";
import { fireballGame } from "../../../fireball/game.ts";
import { isWithinLevels, levelOf } from "../../../fireball/levels.ts";
import { fireballNotation } from "../../../fireball/notation.ts";
import { describePostCount, isRange, writePostCount } from "../../../fireball/post-count.ts";
import { FIREBALL_RULES } from "../../../fireball/rule-sets.ts";
import { findTwin } from "../../../fireball/solver/twins.ts";
import type { Played } from "../../../saves/definition.ts";
import { resultsWords } from "../../../words/results.ts";
import type { PlayDefinition } from "../../session/definition.ts";
import type { Match } from "../../session/match.ts";
import { FIREBALL_DEALER } from "./dealer.ts";
import { describeFireballResult, storyOf } from "./story.ts";

export type FireballMatch = Match<FireballTypes, "fireball" | "riddle">;

const NOT_FAIR = refuse("not-fair", "Its puzzle claims to have one answer, and has more.");

function outcomeOf({ view: { ending, shots, score, postCount }, par }: Played<FireballTypes>): string {
  const fired = counted(shots.length, "shot");
  if (ending === null) return `In progress, ${fired}`;
  const result = ending === "solved" ? `Solved in ${fired}` : `Not solved after ${fired}`;
  // This line is shared, and a lost score counts the posts that were missed.
  const tellsCount = ending !== "solved" && isRange(postCount);
  return [
    result,
    ...(score === null || tellsCount ? [] : [`score ${score}`]),
    ...(par === null ? [] : [`par ${par}`]),
  ].join(", ");
}

export const FIREBALL: PlayDefinition<FireballTypes, "fireball"> = {
  name: "fireball",
  daily: { name: resultsWords.dailyFireball, title: resultsWords.dailyFireballOn },
  rules: fireballGame,
  notation: fireballNotation,
  isWork: (move) => move.kind === "fire",
  canJoinLate: true,
  // The odds rely on the promise.
  verify: (puzzle) => (puzzle.isFair && findTwin(puzzle) !== null ? NOT_FAIR : null),
  isTypedAlwaysPractice: false,
  dealer: FIREBALL_DEALER,
  parJob: (view) => ({ job: { name: "par", view }, isQuick: isWithinLevels(view) }),

  forFriend(puzzle) {
    const isFair = findTwin(puzzle) === null;
    const note = isFair ? null : "Another layout gives the same result for every cannon. Either answer wins.";
    return { puzzle: { ...puzzle, isFair, kind: "standard" } as const, note };
  },

  summarise(played) {
    const { view, par } = played;
    const isWin = view.ending === "solved";
    const custom = `${view.size} × ${view.size} with ${describePostCount(view.postCount)}`;
    return {
      group: `fireball ${view.rules} ${levelOf(view) ?? `${view.size} ${writePostCount(view.postCount)}`}`,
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
  measureOfReply: ({ score }) => (score === null ? "shots" : "score"),

  figuresOf: ({ games, wins, measure, lowest, average, overPar, streak }) => ({
    played: `${games}`,
    solved: `${wins}`,
    [measure === "shots" ? "fewestShots" : "lowestScore"]: `${lowest ?? "–"}`,
    average: average === null ? "–" : formatNumber(average, 1),
    againstPar: overPar === null ? "–" : signed(overPar, 1),
    winsInARow: `${streak.current}`,
    mostInARow: `${streak.best}`,
  }),
};
