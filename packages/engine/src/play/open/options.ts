// From a game's options to a game: which unfinished one they go back to, or else what is dealt.
import type { GameTypes } from "../../core/game.ts";
import { unwrap } from "../../core/result.ts";
import { gamesToGoOnWith } from "../../progress/go-on.ts";
import { localDay } from "../../saves/days.ts";
import type { UnfinishedEntry } from "../../saves/game-index.ts";
import { replayRecord } from "../../saves/saved-game.ts";
import type { StoredGame } from "../../saves/saved-games.ts";
import type { Deal } from "../session/dealer.ts";
import type { PlayDefinition } from "../session/definition.ts";
import type { Matches } from "../session/matches.ts";
import { type Opening, opened, refused } from "../session/opening.ts";
import { afterNewDeal } from "./random-deal.ts";
import { askIfSpoiling } from "./spoilers.ts";

/** Begins a game on a deal. One that comes with its answer may need a question first. */
export function openDeal(matches: Matches, definition: PlayDefinition, deal: Deal<GameTypes>): Opening {
  const begin = (): Opening => opened(matches.begin(definition, deal));
  if (deal.standing === undefined) return begin();
  const record = matches.newRecord(definition.name, definition.notation.writePuzzle(deal.puzzle));
  return askIfSpoiling(matches, { ...unwrap(replayRecord(definition, record)), definition }, "answer", begin);
}

/** A day that was begun keeps its puzzle, so only another needs a deal. */
function openDay(matches: Matches, definition: PlayDefinition, day: string, isNew: boolean): Opening {
  const open = ({ puzzle }: Deal<GameTypes>): Opening =>
    opened(matches.daily(definition, day, () => puzzle, isNew));
  const played = matches.saves.findDaily(definition.name, day);
  if (played !== null) return open({ puzzle: played.puzzle });
  const dealt = definition.dealer.dealDaily?.(day);
  if (dealt === undefined) throw new Error(`${definition.name} has no daily puzzle.`);
  return matches.afterDealing(dealt, open);
}

/** Picks out a game's puzzles that `accepts` takes. A daily is opened only by its date. */
function agreeing(
  { name, notation }: PlayDefinition,
  accepts: (puzzle: unknown) => boolean = () => true,
): (entry: UnfinishedEntry) => boolean {
  return ({ game, puzzle, isDaily }) => {
    const read = game === name && !isDaily ? notation.readPuzzle(puzzle) : null;
    return read?.ok === true && accepts(read.value);
  };
}

/** The game that these options would go on with, if any. It opens nothing. */
export function begunGameOf(
  matches: Matches,
  definition: PlayDefinition,
  options: object,
): StoredGame | null {
  const today = localDay(matches.now());
  const read = definition.dealer.wantedBy(options, today);
  if (!read.ok) return null;
  const wanted = read.value;
  const accepts = "deal" in wanted ? wanted.accepts : undefined;
  if (accepts === undefined && !("unlessBegun" in wanted)) return null;
  const [begun] = gamesToGoOnWith(matches.saves, today, agreeing(definition, accepts));
  return begun ?? null;
}

/** Unless `isNew`, it resumes the latest unfinished game that agrees with every option that is given. */
export function openOptions(
  matches: Matches,
  definition: PlayDefinition,
  options: object,
  isNew: boolean,
): Opening {
  const read = definition.dealer.wantedBy(options, localDay(matches.now()));
  if (!read.ok) return refused(read);
  const wanted = read.value;
  if ("day" in wanted) return openDay(matches, definition, wanted.day, isNew);
  const begun = isNew ? null : begunGameOf(matches, definition, options);
  if (begun !== null) return opened(matches.reopen(definition, begun));
  if ("unlessBegun" in wanted) return refused(wanted.unlessBegun);

  /** A game that was only dealt is taken up too, so that such games do not pile up. */
  function resume(accepts: (puzzle: unknown) => boolean, next?: Deal<GameTypes>["next"]): Opening | null {
    const [stored] = isNew ? [] : matches.saves.unfinished(agreeing(definition, accepts));
    return stored ? opened(matches.reopen(definition, stored, next)) : null;
  }

  const { writePuzzle } = definition.notation;
  return (
    (wanted.accepts && resume(wanted.accepts)) ??
    afterNewDeal(
      matches,
      definition,
      () => wanted.deal(matches.freshSeed()),
      (deal) => {
        const isNamed = (puzzle: unknown): boolean => writePuzzle(puzzle) === writePuzzle(deal.puzzle);
        return (wanted.accepts ? null : resume(isNamed, deal.next)) ?? openDeal(matches, definition, deal);
      },
    )
  );
}
