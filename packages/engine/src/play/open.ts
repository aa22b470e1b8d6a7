// The one way into a game. A command, an address, a menu row, a calendar day and a code all become a request.

import type { GameTypes } from "../core/game.ts";
import { parseName, tidy } from "../core/reading.ts";
import { readingWords } from "../words/reading.ts";
import type { DuelOptions } from "./games/duel/dealer.ts";
import type { FireballOrDailyOptions } from "./games/fireball/dealer.ts";
import type { RiddleOptions } from "./games/riddle/options.ts";
import type { TableRequestOptions } from "./games/table/dealer.ts";
import { type AnyMatch, GAMES } from "./games.ts";
import { openDeal, openOptions } from "./open/options.ts";
import { afterNewDeal } from "./open/random-deal.ts";
import type { Dealt } from "./session/dealer.ts";
import type { PlayDefinition } from "./session/definition.ts";
import type { Matches } from "./session/matches.ts";
import { type Opening, refused } from "./session/opening.ts";

/** A game with its options, as typed. With `isNew` it starts another even if one could be resumed. */
export type GameRequest = { readonly isNew?: boolean } & (
  | ({ readonly game: "fireball" } & FireballOrDailyOptions)
  | ({ readonly game: "riddle" } & RiddleOptions)
  | ({ readonly game: "twist" } & RiddleOptions)
  | ({ readonly game: "elimination" | "table" } & TableRequestOptions)
  | ({ readonly game: "duel" } & DuelOptions)
);

export type OpenRequest =
  | GameRequest
  /** A share code, or any message that holds one. */
  | { readonly code: string }
  /** A saved game. */
  | { readonly id: string }
  /** Another game of the same kind, from the same seed if there was one. */
  | { readonly after: AnyMatch };

export type AnyOpening = Opening<AnyMatch>;

/** Two commands have an option that makes theirs another game. */
function gameOf(request: GameRequest): string {
  if (request.game === "elimination" && request.players !== undefined) return "table";
  return request.game === "riddle" && request.twist !== undefined ? "twist" : request.game;
}

function openGame(matches: Matches, request: GameRequest): Opening {
  const names = GAMES.map(({ name }) => name);
  const name = parseName(readingWords.badGame, gameOf(request), names);
  if (!name.ok) return refused(name);
  const definition = GAMES[names.indexOf(name.value)] as PlayDefinition;
  return openOptions(matches, definition, request, request.isNew ?? false);
}

export function open(matches: Matches, request: OpenRequest): Opening {
  if ("game" in request) return openGame(matches, request);
  if ("code" in request) return matches.late.openCode(matches, request.code);
  if ("after" in request) {
    const definition: PlayDefinition = request.after.definition;
    return afterNewDeal(
      matches,
      definition,
      () => request.after.dealNext() as Dealt<GameTypes>,
      (deal) => openDeal(matches, definition, deal),
    );
  }
  const stored = matches.saves.load(tidy(request.id));
  if (!stored.ok) return refused(stored);
  const match = matches.reopen(matches.definitionOf(stored.value), stored.value);
  return { kind: "game", match, opensReview: stored.value.view.isOver };
}
