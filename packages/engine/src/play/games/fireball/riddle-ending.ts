// What a solved riddle says about the player's time, their best, and the next grade.

import { lowestOf } from "../../../core/numbers.ts";
import { GRADE_NAMES, type Grade } from "../../../fireball/riddles/grades.ts";
import { compareEntries, type GameEntry } from "../../../saves/game-entry.ts";
import { thoseThatCount } from "../../../saves/ranking.ts";
import { describeTime } from "../../../saves/results.ts";
import { kindOf } from "../../../saves/standing.ts";
import { boardEndingWords } from "../../../words/board-ending.ts";
import { standardGradeOf } from "../riddle/definition.ts";
import type { FireballMatch } from "./definition.ts";
import type { FireballEndingScene, Suggestion } from "./ending.ts";

/** This many wins in a row, with no help, earn the offer of the next grade. */
const WINS_TO_MOVE_UP = 3;

const isCountedWin = ({ standing, isWin }: GameEntry): boolean => standing === "counted" && isWin;

function gamesAt(kind: string, { finishedGames }: FireballMatch): GameEntry[] {
  return finishedGames.filter((entry) => entry.kind === kind);
}

function bestTimeIn(games: readonly GameEntry[]): number | null {
  return lowestOf(games.map(({ winningTime }) => winningTime).filter((time) => time !== null));
}

function bestOf(kind: string, match: FireballMatch): { text: string; brief: string; isNew: boolean } | null {
  const grade = standardGradeOf(match.store.view) ?? "other";
  const games = thoseThatCount(gamesAt(kind, match));
  const best = bestTimeIn(games);
  if (best === null) return null;
  const [holder] = games.filter(({ winningTime }) => winningTime === best).sort(compareEntries);
  if (holder?.id !== match.id)
    return {
      text: boardEndingWords.bestIs({ grade, time: describeTime(best) }),
      brief: boardEndingWords.bestIsLabel({ time: describeTime(best) }),
      isNew: false,
    };
  const beaten = bestTimeIn(games.filter((entry) => compareEntries(entry, holder) < 0));
  return beaten === null
    ? { text: boardEndingWords.firstBest({ grade }), brief: boardEndingWords.firstBestLabel(), isNew: false }
    : {
        text: boardEndingWords.newBest({ grade, time: describeTime(beaten) }),
        brief: boardEndingWords.newBestLabel(),
        isNew: true,
      };
}

/** A player who has solved a harder riddle with no help knows the way there. */
function nextGradeOf(grade: Grade, match: FireballMatch): Suggestion | null {
  const harder = GRADE_NAMES.slice(GRADE_NAMES.indexOf(grade) + 1);
  const [next] = harder;
  if (next === undefined || match.standing !== "counted") return null;
  if (harder.some((each) => gamesAt(each, match).some(isCountedWin))) return null;
  const latest = gamesAt(grade, match)
    .filter(({ standing }) => kindOf(standing) !== "practice")
    .sort(compareEntries)
    .slice(-WINS_TO_MOVE_UP);
  if (latest.filter(isCountedWin).length < WINS_TO_MOVE_UP) return null;
  return {
    text: boardEndingWords.nextGrade({ grade: next }),
    label: boardEndingWords.nextGradeButton({ grade: next }),
    request: { game: "riddle", grade: next },
  };
}

export interface RiddleEnding extends Pick<FireballEndingScene, "best" | "suggestion"> {
  /** Null if it was not timed. */
  readonly verdict: string | null;
  readonly time: string | null;
  /** The best in a few words. */
  readonly bestLabel: string | null;
}

/** What differs from any other ending. Null unless it is the player's own riddle and is solved. */
export function riddleEndingOf(match: FireballMatch): RiddleEnding | null {
  const { view } = match.store;
  if (!match.definition.isTimed || !match.isOwn || view.ending !== "solved") return null;
  const grade = standardGradeOf(view);
  const time = match.seconds ? describeTime(match.seconds) : null;
  const { kind } = match.definition.summarise({ view, hints: 0, par: null });
  const best = kind === undefined ? null : bestOf(kind, match);
  return {
    verdict: time && boardEndingWords.solvedInTime({ time }),
    time,
    bestLabel: best?.brief ?? null,
    best: best && { text: best.text, isNew: best.isNew },
    suggestion: grade && nextGradeOf(grade, match),
  };
}
