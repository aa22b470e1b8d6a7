// Requests that must come to the same thing in the engine, as a command, as an address and from a menu.
import { unwrap } from "../core/result.ts";
import { dailyPuzzle } from "../fireball/daily.ts";
import type { AnyMatch } from "../play/games.ts";
import type { AnyOpening, GameRequest, OpenRequest } from "../play/open.ts";
import { Run } from "../play/run.ts";
import { openMatch } from "./open-match.ts";
import { TestWorld } from "./world.ts";

export type RequestOutcome = "begun" | "resumed" | "deal" | "question" | "refusal";

/** One request, as each place words it. */
interface Forms {
  readonly request: OpenRequest;
  /** The arguments, with a space between them. */
  readonly command: string;
  readonly address: string;
  /** Its name in the terminal's menu, and in the site's header. */
  readonly menu?: string;
  readonly header?: string;
}

export interface RequestCase {
  readonly name: string;
  /** The games that were begun before it, in order. Each of Fireball, and each duel, has had one move. */
  readonly before: readonly GameRequest[];
  /** "resumed" is always of the first of those games. */
  readonly outcome: RequestOutcome;
  forms(saved: { readonly id: string; readonly today: string }): Forms;
}

function begin(run: Run, request: GameRequest): AnyMatch {
  const match = openMatch(run, { ...request, isNew: true });
  if (match.game === "fireball") unwrap(match.store.play({ kind: "fire", cannon: "top-A" }));
  if (match.game === "duel") unwrap(match.store.play({ kind: "hide", cells: [] }));
  return match;
}

/** Saves the games that come before a request. Returns its forms, and how to name what an opening came to. */
export function prepareRequest(
  run: Run,
  { before, forms }: RequestCase,
): Forms & { outcomeOf(opening: AnyOpening): RequestOutcome | "resumed another" } {
  const ids = before.map((request) => begin(run, request).id);
  return {
    ...forms({ id: ids[0] ?? "", today: run.today }),
    outcomeOf(opening) {
      if (opening.kind !== "game") return opening.kind === "dealing" ? "deal" : opening.kind;
      if (opening.match.id === ids[0]) return "resumed";
      return ids.includes(opening.match.id) ? "resumed another" : "begun";
    },
  };
}

const SEED_7 = { game: "fireball", seed: "7" } as const;
const DAILY = { game: "fireball", date: "today" } as const;
const TWIST = { game: "riddle", twist: "mirrors,embers" } as const;
const TABLE = { game: "elimination", players: "Red,Blue" } as const;
const DUEL = { game: "duel", players: "Red,Blue" } as const;

/** The forms of a game whose command and address are both its name and its options. */
function typed(request: GameRequest, names: Pick<Forms, "menu" | "header"> = {}): () => Forms {
  const { game, ...rest } = request;
  const options = Object.entries(rest).map(([name, value]) => [name, String(value)] as const);
  const flags = options.map(([name, value]) => (name === "tutorial" ? "--tutorial" : `--${name} ${value}`));
  const query = options.map(([name, value]) => `${name}=${value}`).join("&");
  return () => ({ request, command: [game, ...flags].join(" "), address: `#/${game}?${query}`, ...names });
}

function daily(date: string, names: Pick<Forms, "menu"> = {}): () => Forms {
  const request = { game: "fireball", date } as const;
  return () => ({ request, command: `daily --date ${date}`, address: `#/daily?date=${date}`, ...names });
}

function coded(code: string): Forms {
  return { request: { code }, command: `open ${code}`, address: `#/open/${code}` };
}

function byId(id: string): Forms {
  return { request: { id }, command: `history ${id}`, address: `#/game/${id}` };
}

/** The codes of a friend who gave up on seed 7. */
function friendsCodes(): { readonly puzzle: string; readonly game: string } {
  const match = begin(new Run(new TestWorld()), SEED_7);
  if (match.game === "fireball") unwrap(match.store.play({ kind: "give-up" }));
  const { puzzleCode, gameCode } = match.share();
  return { puzzle: puzzleCode, game: gameCode ?? "" };
}

function row(
  name: string,
  before: RequestCase["before"],
  forms: RequestCase["forms"],
  outcome: RequestOutcome,
): RequestCase {
  return { name, before, forms, outcome };
}

const hard = typed({ game: "fireball", level: "hard" }, { menu: "Hard" });
const fireballRules = typed({ game: "fireball", rules: "fireball" }, { header: "Fireball" });
const elimination = typed({ game: "elimination", rules: "elimination" }, { menu: "Elimination" });
const easyRiddle = typed({ game: "riddle", grade: "easy" }, { menu: "Easy riddle" });
const tutorial7 = typed({ ...SEED_7, tutorial: true });
const dailyLayout: RequestCase["forms"] = ({ today }) =>
  typed({ game: "fireball", layout: dailyPuzzle(today).posts.join(",") })();

export const REQUEST_CASES: readonly RequestCase[] = [
  row("a level with nothing saved", [], hard, "begun"),
  row("a level that was left", [{ game: "fireball", level: "hard" }, SEED_7], hard, "resumed"),
  row("a level after another", [SEED_7], hard, "begun"),
  row(
    "no options after Black Box",
    [{ game: "fireball", rules: "black-box" }],
    typed({ game: "fireball" }),
    "resumed",
  ),
  row("Fireball's rules after Black Box", [{ game: "fireball", rules: "black-box" }], fireballRules, "begun"),
  row("Fireball after its tutorial", [{ game: "fireball", tutorial: true }], fireballRules, "begun"),
  row("a crowded board", [], typed({ game: "fireball", size: "6", posts: "4" }), "deal"),
  row("a level that does not exist", [], typed({ game: "fireball", level: "heroic" }), "refusal"),

  row("a seed's tutorial", [], tutorial7, "begun"),
  row("the tutorial of an unfinished seed", [SEED_7], tutorial7, "question"),
  row(
    "the layout of an unfinished seed",
    [{ game: "fireball", seed: "ember" }],
    typed({ game: "fireball", layout: "C3,D6,I7,I10" }),
    "question",
  ),
  row("the layout of an unfinished daily", [DAILY], dailyLayout, "question"),
  row("the layout of a daily that is not begun", [], dailyLayout, "question"),

  row("today's daily", [SEED_7], daily("today", { menu: "Daily" }), "begun"),
  row("today's daily that was left", [DAILY], daily("today", { menu: "Today's Fireball" }), "resumed"),
  row(
    "a past daily that was left",
    [{ game: "fireball", date: "2026-03-01" }, DAILY],
    daily("2026-03-01"),
    "resumed",
  ),
  row("a day that does not exist", [], daily("2027-02-30"), "refusal"),

  row("a riddle", [], easyRiddle, "deal"),
  row("a riddle that was left", [{ game: "riddle", grade: "easy" }], easyRiddle, "resumed"),
  row("today's riddle", [], typed({ game: "riddle", date: "today" }, { menu: "Today's riddle" }), "begun"),

  row("a twist", [], typed(TWIST), "deal"),
  row("a twist that was left", [TWIST], typed({ ...TWIST, twist: "Embers,MIRRORS" }), "resumed"),
  row("a twist after another", [TWIST], typed({ ...TWIST, twist: "mirrors" }), "deal"),
  row("today's twist", [], typed({ ...TWIST, twist: "daily" }), "begun"),
  row("a past day's twist", [], typed({ ...TWIST, twist: "daily", date: "2026-03-01" }), "begun"),
  row("twists that are no pair", [TWIST], typed({ ...TWIST, twist: "turns,tangle" }), "refusal"),
  row("a twist with a grade", [TWIST], typed({ ...TWIST, grade: "easy" }), "refusal"),

  row("dice that were left", [{ game: "elimination" }], elimination, "resumed"),
  row(
    "Elimination after Shut the Box",
    [{ game: "elimination", rules: "shut-the-box" }],
    elimination,
    "begun",
  ),
  row("a table that was left", [TABLE], typed(TABLE), "resumed"),
  row("a table of other players", [TABLE], typed({ ...TABLE, players: "Red,Green" }), "begun"),
  row("rounds without players", [], typed({ game: "elimination", rounds: "2" }), "refusal"),

  row("a duel", [], typed(DUEL), "begun"),
  row("a duel that was left", [DUEL], typed(DUEL), "resumed"),
  row("a duel with no players after one was left", [DUEL], typed({ game: "duel" }), "resumed"),
  row("a duel at another level", [DUEL], typed({ ...DUEL, level: "easy" }), "begun"),
  row("a duel's level with no players", [], typed({ game: "duel", level: "easy" }), "begun"),
  row("the level of a duel that was left", [DUEL], typed({ game: "duel", level: "classic" }), "resumed"),
  row("a duel of one", [], typed({ ...DUEL, players: "Red" }), "refusal"),
  row("a duel of three", [], typed({ ...DUEL, players: "Red,Blue,novice" }), "refusal"),

  row("a saved game", [SEED_7], ({ id }) => ({ ...byId(id), menu: "Go on" }), "resumed"),
  row("an id that is not saved", [], () => byId("nothing"), "refusal"),
  row("a friend's puzzle", [], () => coded(friendsCodes().puzzle), "begun"),
  row("a friend's puzzle that was left", [SEED_7], () => coded(friendsCodes().puzzle), "resumed"),
  row(
    "a friend's whole game on an unfinished puzzle",
    [SEED_7],
    () => coded(friendsCodes().game),
    "question",
  ),
  row("a code that was cut short", [], () => coded(friendsCodes().puzzle.slice(0, -2)), "refusal"),
];

/** The cases that have a form by this name. */
export function requestCasesIn(form: "menu" | "header"): RequestCase[] {
  return REQUEST_CASES.filter(({ forms }) => forms({ id: "", today: "2027-01-15" })[form] !== undefined);
}
