// What an address leads to, and the address of a request.
import {
  type AnyOpening,
  FIREBALL_OPTION_NAMES,
  type FireballOptions,
  type FireballRequest,
  type GameRequest,
  type OpenRequest,
  parseFireballOptions,
  parseMonth,
  parseSheetOptions,
  quote,
  type Result,
  RIDDLE_OPTION_NAMES,
  type Run,
  SHEET_OPTION_NAMES,
  type SheetRequest,
  twistsOf,
} from "@tinderbox/engine/play";
import { siteWords } from "../words/site.ts";
import { type Address, linkTo, linkToDaily, readQuery, readSwitch } from "./address.ts";
import { lateParts } from "./fetch-late-parts.ts";

/** A screen that no request opens. */
type Page =
  | { readonly screen: "home" | "riddles" | "stats" | "settings" | "about" | "dice" | "table" | "duel" }
  | { readonly screen: "open"; readonly code?: string }
  | { readonly screen: "learn"; readonly lesson: string }
  | { readonly screen: "calendar"; readonly month: string }
  | { readonly screen: "print"; readonly request: SheetRequest }
  | { readonly screen: "make"; readonly request: FireballRequest }
  | { readonly screen: "hide-back"; readonly id: string };

export type Destination = Page | AnyOpening;

/** The bare address of the table is for setting one up. */
const LATEST_MATCH = "#/table/match";

const DICE_OPTION_NAMES = ["rules", "one-die", "scoring", "seed", "rolls", "players", "rounds"] as const;

const DUEL_OPTION_NAMES = ["players", "level", "seed"] as const;

/** The options that belong to one puzzle, and not to the games that follow it. */
const ONE_PUZZLE = ["seed", "layout", "rolls", "date"];

function orRefusal<Value>(read: Result<Value>, then: (value: Value) => Destination): Destination {
  return read.ok ? then(read.value) : { kind: "refusal", reason: read.reason, message: read.message };
}

function withFireballOptions(
  query: URLSearchParams,
  then: (options: FireballOptions) => Destination,
): Destination {
  return orRefusal(readQuery(query, [...FIREBALL_OPTION_NAMES, "tutorial"]), (options) =>
    orRefusal(readSwitch("tutorial", options.tutorial), (tutorial) => then({ ...options, tutorial })),
  );
}

/** Unless `isNew`, a game's address resumes the latest unfinished game that it describes. */
export function openAddress(run: Run, { page, rest, query }: Address, isNew: boolean): Destination {
  const open = (request: GameRequest): AnyOpening => run.open({ ...request, isNew });
  const path = rest === "" ? page : `${page}/`;
  switch (path) {
    case "":
      return { screen: "home" };
    case "riddles":
    case "stats":
    case "settings":
    case "about":
    case "open":
    case "dice":
    case "table":
      return { screen: path };
    case "learn":
    case "learn/":
      return { screen: "learn", lesson: rest.toLowerCase() };
    case "make":
      return withFireballOptions(query, (options) =>
        orRefusal(parseFireballOptions(options), (request) => ({ screen: "make", request })),
      );
    case "hide-back/":
      return { screen: "hide-back", id: rest };
    case "print":
      return orRefusal(readQuery(query, SHEET_OPTION_NAMES), (options) =>
        orRefusal(parseSheetOptions(options), (request) => ({ screen: "print", request })),
      );
    case "calendar":
      return orRefusal(readQuery(query, ["month"]), ({ month = run.today.slice(0, 7) }) =>
        orRefusal(parseMonth(month), (shown) => ({ screen: "calendar", month: shown })),
      );
    case "fireball":
      return withFireballOptions(query, (options) => open({ game: "fireball", ...options }));
    case "elimination":
      return orRefusal(readQuery(query, DICE_OPTION_NAMES), ({ "one-die": oneDie, ...options }) =>
        open({ game: "elimination", ...options, oneDie }),
      );
    case "table/": {
      const opening = run.open({ game: "table" });
      return opening.kind === "refusal" ? { screen: "table" } : opening;
    }
    case "duel":
      return orRefusal(readQuery(query, DUEL_OPTION_NAMES), (options) => {
        const opening = open({ game: "duel", ...options });
        return opening.kind === "refusal" && opening.reason === "no-match" ? { screen: "duel" } : opening;
      });
    case "duel/":
      return { screen: "duel" };
    case "riddle":
      return orRefusal(readQuery(query, RIDDLE_OPTION_NAMES), (options) =>
        open({ game: "riddle", ...options }),
      );
    case "daily":
      return orRefusal(readQuery(query, ["date"]), ({ date = "today" }) => open({ game: "fireball", date }));
    case "open/":
      return lateParts.getSnapshot() ? run.open({ code: rest }) : { screen: "open", code: rest };
    case "game/":
      return run.open({ id: rest });
    default: {
      const message = siteWords.unknownPage({ page: quote(rest === "" ? page : `${page}/${rest}`) });
      return { kind: "refusal", reason: "no-page", message };
    }
  }
}

function linkToGame({ isNew: _, ...request }: GameRequest): string {
  if (request.game === "fireball" || request.game === "riddle" || request.game === "twist") {
    const { game, ...options } = request;
    if (game !== "riddle" && options.date !== undefined)
      return linkToDaily(game, options.date === "today" ? undefined : options.date);
    return linkTo(game === "twist" ? "riddle" : game, options);
  }
  if (request.game === "duel") {
    const { game, players, ...options } = request;
    return linkTo(game, { ...options, players: players?.toString() });
  }
  const { game, oneDie, players, ...options } = request;
  if (game === "table" && players === undefined) return LATEST_MATCH;
  return linkTo("elimination", { ...options, "one-die": oneDie, players: players?.toString() });
}

/** The address that describes a request. The game after another keeps the options of the address `from`. */
export function linkToRequest(request: OpenRequest, from?: Address): string {
  if ("game" in request) return linkToGame(request);
  if ("code" in request) return `#/open/${request.code}`;
  if ("id" in request) return `#/game/${request.id}`;
  const { game } = request.after;
  if (game === "table") return LATEST_MATCH;
  if (game === "twist") return linkTo("riddle", { twist: twistsOf(request.after.store.view).join() });
  const kept = from?.page === game ? [...from.query].filter(([name]) => !ONE_PUZZLE.includes(name)) : [];
  return linkTo(game, Object.fromEntries(kept));
}
