import type { Dealing } from "@tinderbox/engine/play";
import {
  type AnyMatch,
  type AnyOpening,
  andThen,
  FIREBALL_OPTION_NAMES,
  type FireballOptions,
  type FireballRequest,
  type GameRequest,
  mapResult,
  ok,
  parseFireballOptions,
  parseMonth,
  quote,
  type Result,
  RIDDLE_OPTION_NAMES,
  type Run,
  refuse,
  type SpoilerQuestion,
} from "@tinderbox/engine/play";
import { type Address, readQuery, readSwitch } from "./address.ts";

/** What an address leads to. */
export type Place =
  | { readonly screen: "home" | "stats" | "settings" | "about" | "open" | "table" }
  | { readonly screen: "learn"; readonly lesson: string }
  | { readonly screen: "calendar"; readonly month: string }
  | { readonly screen: "dealing"; readonly dealing: Dealing<AnyMatch> }
  | { readonly screen: "make"; readonly request: FireballRequest }
  | { readonly screen: "question"; readonly opening: SpoilerQuestion<AnyMatch> }
  | { readonly screen: "game"; readonly match: AnyMatch };

export function gamePlace(match: AnyMatch): Place {
  return { screen: "game", match };
}

export function placeOf(opening: AnyOpening): Result<Place> {
  switch (opening.kind) {
    case "game":
      return ok(gamePlace(opening.match));
    case "dealing":
      return ok({ screen: "dealing", dealing: opening });
    case "question":
      return ok({ screen: "question", opening });
    case "refusal":
      return refuse(opening.reason, opening.message);
  }
}

function readFireball(query: URLSearchParams): Result<FireballOptions> {
  return andThen(readQuery(query, [...FIREBALL_OPTION_NAMES, "tutorial"]), (options) =>
    mapResult(readSwitch("tutorial", options.tutorial), (tutorial) => ({ ...options, tutorial })),
  );
}

function openCalendar(run: Run, query: URLSearchParams): Result<Place> {
  const month = andThen(readQuery(query, ["month"]), (options) =>
    parseMonth(options.month ?? run.today.slice(0, 7)),
  );
  return mapResult(month, (shown) => ({ screen: "calendar", month: shown }));
}

/** Unless `isFresh`, a game's address resumes the latest unfinished game that it describes. */
export function openAddress(run: Run, { page, rest, query }: Address, isFresh: boolean): Result<Place> {
  const open = <Options>(
    options: Result<Options>,
    requestOf: (options: Options) => GameRequest,
  ): Result<Place> => andThen(options, (given) => placeOf(run.open({ ...requestOf(given), isNew: isFresh })));
  switch (rest === "" ? page : `${page}/`) {
    case "":
      return ok({ screen: "home" });
    case "stats":
    case "settings":
    case "about":
    case "open":
    case "table":
      return ok({ screen: page as "stats" | "settings" | "about" | "open" | "table" });
    case "learn":
    case "learn/":
      return ok({ screen: "learn", lesson: rest.toLowerCase() });
    case "make":
      return mapResult(andThen(readFireball(query), parseFireballOptions), (request) => ({
        screen: "make",
        request,
      }));
    case "fireball":
      return open(readFireball(query), (options) => ({ game: "fireball", ...options }));
    case "elimination":
      return open(
        readQuery(query, ["rules", "one-die", "scoring", "seed", "rolls", "players", "rounds"]),
        (options) => ({ game: "elimination", ...options, oneDie: options["one-die"] }),
      );
    case "table/": {
      const opening = run.open({ game: "table" });
      return opening.kind === "refusal" ? ok({ screen: "table" }) : placeOf(opening);
    }
    case "riddle":
      return open(readQuery(query, RIDDLE_OPTION_NAMES), (options) => ({ game: "riddle", ...options }));
    case "calendar":
      return openCalendar(run, query);
    case "daily":
      return open(readQuery(query, ["date"]), ({ date = "today" }) => ({ game: "fireball", date }));
    case "open/":
      return placeOf(run.open({ code: rest }));
    case "game/":
      return placeOf(run.open({ id: rest }));
    default:
      return refuse("no-page", `There is no page called ${quote(rest === "" ? page : `${page}/${rest}`)}.`);
  }
}
