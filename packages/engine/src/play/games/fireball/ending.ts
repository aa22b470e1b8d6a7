// What a finished game says about itself.

import type { Medal } from "../../../core/medal.ts";
import { fly } from "../../../fireball/flight.ts";
import type { KeyIdea } from "../../../fireball/ideas/key-idea.ts";
import { suggestNext } from "../../../fireball/next-aim.ts";
import type { Certainty } from "../../../fireball/review/review.ts";
import { describeTelltale, findTelltale } from "../../../fireball/review/telltale.ts";
import { describeFlight } from "../../../fireball/wording.ts";
import { boardEndingWords } from "../../../words/board-ending.ts";
import type { GameRequest } from "../../open.ts";
import type { FireballMatch } from "./definition.ts";
import { buttonsOf, type EndingButton, type IsDailyOpen } from "./ending-buttons.ts";
import { describeFireballEnding, describePar, headlineOf, losingLine, winningLine } from "./ending-words.ts";
import { riddleEndingOf } from "./riddle-ending.ts";

/** A screen shows the medal, the headline, the line and the buttons. Plain mode, which has room, tells the rest. */
export interface FireballEndingScene {
  /** The key idea's name, and then the line starts with "Solved". Without one it starts with "Solved" or "Not solved". */
  readonly headline: string;
  /** The key idea in words that need no picture. Null if there is none, and until it has been worked out. */
  readonly keyIdea: string | null;
  /** Such as "Gold · Par 6 · A streak of 4". It may be empty until par has been worked out. */
  readonly line: string;
  /** The main one is first. */
  readonly buttons: readonly EndingButton[];
  readonly isWin: boolean;
  readonly medal: Medal | null;
  /** The result in whole sentences. It starts with "Solved" or "Not solved". */
  readonly verdict: string;
  /** The medal in words. */
  readonly award: string | null;
  /** The player's best time at a riddle's grade, and whether this game has beaten an earlier one. */
  readonly best: { readonly text: string; readonly isNew: boolean } | null;
  /** What would have shown that a wrong answer was wrong. */
  readonly telltale: string | null;
  /** Whether the shots had left one answer. Null for a loss, and until it has been worked out. */
  readonly proof: string | null;
  /** Null until it has been worked out. */
  readonly par: string | null;
  /** Each shot's true way, in words. */
  readonly flights: readonly string[];
  readonly suggestion: Suggestion | null;
}

/** What to try next, and the game to go on to if that is the advice. */
export type Suggestion = { readonly text: string } & (
  | { readonly request: null }
  | { readonly request: GameRequest; readonly label: string }
);

function suggestionOf({ store: { view }, isOwn, result }: FireballMatch): Suggestion | null {
  if (isOwn && view.traits.hasPostsOnShow)
    return {
      text: boardEndingWords.nextRealGame(),
      label: boardEndingWords.realGameButton(),
      request: { game: "fireball", level: "easy" },
    };
  const next = isOwn && result?.isCounted ? suggestNext(view) : null;
  if (next === null) return null;
  const { text, level } = next;
  return level === null
    ? { text, request: null }
    : {
        text,
        label: boardEndingWords.nextLevelButton({ level }),
        request: { game: "fireball", level },
      };
}

function describeProof({ nextCannon, layouts }: Certainty): string {
  return nextCannon === null
    ? boardEndingWords.proved()
    : boardEndingWords.notProved({ others: layouts - 1 });
}

export function endingOf(
  match: FireballMatch,
  certainty: Certainty | null,
  isDailyOpen?: IsDailyOpen,
  keyIdea: KeyIdea | null = null,
): FireballEndingScene | null {
  const {
    store: { view },
    par,
    result,
    definition,
  } = match;
  const verdict = describeFireballEnding(view);
  const { revealed } = view;
  if (verdict === null || result === null || revealed === null) return null;
  const found = findTelltale(view);
  const telltale = found && describeTelltale(found);
  const riddle = riddleEndingOf(match);
  const suggestion = riddle?.suggestion ?? suggestionOf(match);
  const harder: EndingButton | null = suggestion?.request
    ? { kind: "harder", label: suggestion.label, request: suggestion.request }
    : null;
  const { medal } = definition.describeResult(result, view);
  return {
    headline: keyIdea?.title ?? headlineOf(view),
    keyIdea: keyIdea?.picture.caption ?? null,
    line: result.isWin
      ? winningLine(match, medal, riddle, keyIdea !== null)
      : losingLine(view, revealed, telltale),
    buttons: buttonsOf(match, harder, isDailyOpen),
    verdict: riddle?.verdict ?? verdict,
    award: medal && boardEndingWords.award({ medal }),
    isWin: result.isWin,
    medal,
    telltale,
    proof: certainty && describeProof(certainty),
    par: par === null ? null : describePar(par, view),
    suggestion,
    flights: view.shots.map(({ cannon }) => describeFlight(fly(revealed, cannon))),
    best: riddle?.best ?? null,
  };
}
