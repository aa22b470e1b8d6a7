// How a game's shots went, in signs that give nothing away.

import { MEDAL_SIGNS, type Medal } from "../../../core/medal.ts";
import type { Shot } from "../../../fireball/flight.ts";
import { fly, isExit, turnsOf } from "../../../fireball/flight.ts";
import { medalFor, medalLimitsOf } from "../../../fireball/medals.ts";
import type { FireballView } from "../../../fireball/view.ts";
import type { ResultLine } from "../../../saves/definition.ts";
import type { GameResult } from "../../../saves/record.ts";
import { boardResultsWords } from "../../../words/board-results.ts";

/** By the digit that codes hold: straight through, turned, came back, hit a post. */
const SIGNS = ["➡️", "⤵️", "↩️", "💥"];

export function storyOf({ revealed, shots, size }: FireballView): string {
  const digitOf = (shot: Shot): number => {
    if (!isExit(shot.result)) return shot.result === "back" ? 2 : 3;
    return revealed !== null && turnsOf(size, fly(revealed, shot.cannon)) === 0 ? 0 : 1;
  };
  return shots.map(digitOf).join("");
}

/** The help behind a result, as messages ask for it. */
export function helpOf({ hints, isCounted }: GameResult): {
  help: "hints" | "unranked" | "other";
  hints: number;
} {
  return { help: hints > 0 ? "hints" : isCounted ? "other" : "unranked", hints };
}

function resultText(result: GameResult, view: FireballView, medal: Medal | null): string {
  const [help, shots] = [helpOf(result), result.story.length];
  if (!result.isWin) return boardResultsWords.notSolved(help);
  if (view.score !== null) return boardResultsWords.solvedWithScore({ ...help, score: result.figure ?? 0 });
  return medal === null || result.hints > 0
    ? boardResultsWords.solvedIn({ ...help, shots })
    : boardResultsWords.solvedWithMedal({ medal, shots });
}

export function describeFireballResult(result: GameResult, view: FireballView): ResultLine {
  const { isWin, isCounted, figure, story, hints } = result;
  const limits = isWin && isCounted ? medalLimitsOf(view) : null;
  const medal = limits && medalFor(limits, figure ?? story.length);
  return {
    text: resultText(result, view, medal),
    picture:
      `${[...story].map((digit) => SIGNS[Number(digit)]).join("")} ${medal ? MEDAL_SIGNS[medal] : isWin ? "🎯" : "💨"}${hintSigns(hints)}`.trim(),
    medal,
  };
}

export function hintSigns(hints: number): string {
  return hints === 0 ? "" : ` 💡${hints}`;
}
