import type { Dealing, Opening, Question } from "@tinderbox/engine/play";
import {
  type AnyMatch,
  andThen,
  FIREBALL_OPTION_NAMES,
  type FireballRequest,
  findOpening,
  mapResult,
  ok,
  parseDayOrToday,
  parseDiceOptions,
  parseFireballOptions,
  parseMonth,
  parseRiddleOptions,
  parseTableOptions,
  quote,
  type Result,
  type Resume,
  RIDDLE_OPTION_NAMES,
  ROUNDS_NEED_PLAYERS,
  type Run,
  refuse,
  revealingOpening,
  splitNames,
  startTable,
  unfinishedTable,
} from "@tinderbox/engine/play";
import { type Address, readQuery, readSwitch } from "./address.ts";

/** What an address leads to. */
export type Place =
  | { readonly screen: "home" | "stats" | "settings" | "about" | "open" | "table" }
  | { readonly screen: "learn"; readonly lesson: string }
  | { readonly screen: "calendar"; readonly month: string }
  | { readonly screen: "dealing"; readonly dealing: Dealing }
  | { readonly screen: "make"; readonly request: FireballRequest }
  | { readonly screen: "question"; readonly question: Question; readonly opening: Opening }
  | { readonly screen: "game"; readonly match: AnyMatch };

export function gamePlace(match: AnyMatch): Place {
  return { screen: "game", match };
}

function placeOf(opening: Opening): Place {
  const { question } = opening;
  return question === null ? gamePlace(opening.open()) : { screen: "question", question, opening };
}

function readFireball(query: URLSearchParams): Result<FireballRequest> {
  const options = readQuery(query, [...FIREBALL_OPTION_NAMES, "tutorial"]);
  if (!options.ok) return options;
  const tutorial = readSwitch("tutorial", options.value.tutorial);
  return tutorial.ok ? parseFireballOptions({ ...options.value, tutorial: tutorial.value }) : tutorial;
}

function openFireball(run: Run, request: FireballRequest, resume: Resume): Result<Place> {
  const opening = revealingOpening(run.matches, request, resume);
  return opening === null ? mapResult(run.startFireball(request, resume), gamePlace) : ok(placeOf(opening));
}

function openDice(run: Run, query: URLSearchParams, resume: Resume): Result<AnyMatch> {
  return andThen(
    readQuery(query, ["rules", "one-die", "scoring", "seed", "rolls", "players", "rounds"]),
    (given): Result<AnyMatch> => {
      const options = { ...given, oneDie: given["one-die"] };
      if (given.players !== undefined)
        return mapResult(parseTableOptions({ ...options, players: splitNames(given.players) }), (request) =>
          startTable(run.matches, request, resume === "never"),
        );
      return given.rounds === undefined
        ? mapResult(parseDiceOptions(options), (request) => run.startDice(request, resume))
        : ROUNDS_NEED_PLAYERS;
    },
  );
}

function openDaily(run: Run, query: URLSearchParams, isFresh: boolean): Result<AnyMatch> {
  const options = readQuery(query, ["date"]);
  return options.ok
    ? mapResult(parseDayOrToday(options.value.date ?? "today", run.today), (day) =>
        run.openDaily(day, isFresh),
      )
    : options;
}

function openRiddle(run: Run, query: URLSearchParams, resume: Resume): Result<Place> {
  const request = andThen(readQuery(query, RIDDLE_OPTION_NAMES), (options) =>
    parseRiddleOptions(options, run.today),
  );
  return mapResult(request, (wanted) => {
    const start = run.startRiddle(wanted, resume);
    return "match" in start ? gamePlace(start.match) : { screen: "dealing", ...start };
  });
}

function openCalendar(run: Run, query: URLSearchParams): Result<Place> {
  const month = andThen(readQuery(query, ["month"]), (options) =>
    parseMonth(options.month ?? run.today.slice(0, 7)),
  );
  return mapResult(month, (shown) => ({ screen: "calendar", month: shown }));
}

/** Unless `isFresh`, a game's address resumes the latest unfinished game that it describes. */
export function openAddress(run: Run, { page, rest, query }: Address, isFresh: boolean): Result<Place> {
  const resume = isFresh ? "never" : `${query}` === "" ? "same-rules" : "matching";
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
      return mapResult(readFireball(query), (request) => ({ screen: "make", request }));
    case "fireball":
      return andThen(readFireball(query), (request) => openFireball(run, request, resume));
    case "elimination":
      return mapResult(openDice(run, query, resume), gamePlace);
    case "table/": {
      const match = unfinishedTable(run.matches);
      return ok(match ? gamePlace(match) : { screen: "table" });
    }
    case "riddle":
      return openRiddle(run, query, resume);
    case "calendar":
      return openCalendar(run, query);
    case "daily":
      return mapResult(openDaily(run, query, isFresh), gamePlace);
    case "open/":
      return mapResult(findOpening(run.matches, rest), placeOf);
    case "game/":
      return mapResult(run.openSaved(rest), gamePlace);
    default:
      return refuse("no-page", `There is no page called ${quote(rest === "" ? page : `${page}/${rest}`)}.`);
  }
}
