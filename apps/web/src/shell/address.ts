import { ok, quote, type Result, refuse, type ScreenId, tidy } from "@tinderbox/engine/play";
import { siteWords } from "../words/site.ts";

/** What follows the "#": `/fireball?level=hard` is the page "fireball" with a query. */
export interface Address {
  readonly page: string;
  /** What follows the page's name in the path. */
  readonly rest: string;
  readonly query: URLSearchParams;
}

export function parseAddress(hash: string): Address {
  const [, page = "", rest = "", query = ""] = /^#?\/*([^/?]*)\/*([^?]*?)\/*(?:\?(.*))?$/s.exec(hash) ?? [];
  return { page: page.toLowerCase(), rest, query: new URLSearchParams(query) };
}

/** The query's options. One that is unknown or given twice is refused, so a typo never deals the wrong game. */
export function readQuery<Name extends string>(
  query: URLSearchParams,
  names: readonly Name[],
): Result<Partial<Record<Name, string>>> {
  const options: Partial<Record<Name, string>> = {};
  for (const [key, value] of query) {
    const name = names.find((candidate) => candidate === tidy(key));
    if (name === undefined)
      return refuse("bad-option", siteWords.unknownOption({ option: quote(key), optionChoices: names }));
    if (name in options && options[name] !== value)
      return refuse("bad-option", siteWords.repeatedOption({ option: name }));
    options[name] = value;
  }
  return ok(options);
}

/** An option that is on by being there: `tutorial`, `tutorial=1` or `tutorial=no`. */
export function readSwitch(name: string, value: string | undefined): Result<boolean> {
  if (value === undefined || ["0", "false", "no", "off"].includes(tidy(value))) return ok(false);
  if (["", "1", "true", "yes", "on"].includes(tidy(value))) return ok(true);
  return refuse("bad-option", siteWords.badSwitch({ option: name, value: quote(value) }));
}

export function linkTo(
  page: string,
  options: Readonly<Record<string, string | boolean | undefined>> = {},
): string {
  const given = Object.entries(options).filter(([, value]) => value !== undefined && value !== false);
  const query = new URLSearchParams(
    given.map(([name, value]) => [name, value === true ? "1" : String(value)]),
  );
  return given.length > 0 ? `#/${page}?${query}` : `#/${page}`;
}

/** Without its rules, Fireball's link would go back to the latest game under any rules. */
export function linkToScreen(id: ScreenId): string {
  return linkTo(id, id === "fireball" ? { rules: id } : {});
}

/** With no date, it is always the puzzle of the day on which it is opened. */
export function linkToDaily(game: string, date?: string): string {
  if (game === "twist") return linkTo("riddle", { twist: "daily", date });
  return game === "riddle" ? linkTo("riddle", { date: date ?? "today" }) : linkTo("daily", { date });
}
