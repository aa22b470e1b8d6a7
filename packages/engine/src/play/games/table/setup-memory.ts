// The last choice of who plays the dice, and by which rules.

import { seatsOf, shownName, YOUR_NAME } from "../../../core/seats.ts";
import { parseRulesChoice } from "../../../dice/options.ts";
import { rulesOf, titleOfRules } from "../../../dice/rule-sets.ts";
import { DEFAULT_ROUNDS, TABLE_SEATING } from "../../../dice/table/options.ts";
import { tableResultsWords } from "../../../words/table-results.ts";
import type { Settings } from "../../settings.ts";

export type DiceSetup = NonNullable<Settings["table"]>;

/** Whom a form starts with: whoever played last, a table, or one person. */
export type Company = "last" | "table" | "alone";

const FIRST_GAME: DiceSetup = { players: [YOUR_NAME], rounds: `${DEFAULT_ROUNDS}`, rules: "elimination" };

const FIRST_TABLE: DiceSetup = { ...FIRST_GAME, players: [YOUR_NAME, "computer"], rules: "shut-the-box" };

/** The names at the last table, which outlast any games alone. None if there has been no table. */
export function lastTableOf({ table, tablePlayers }: Settings): string[] {
  return table !== null && table.players.length > 1 ? table.players : tablePlayers;
}

export function setupFor(company: Company, settings: Settings): DiceSetup {
  const { table } = settings;
  const lastTable = lastTableOf(settings);
  const last = table ?? (company === "table" ? FIRST_TABLE : FIRST_GAME);
  const isTable = last.players.length > 1;
  if (company === "alone" && isTable) return { ...last, players: FIRST_GAME.players };
  if (company === "table" && !isTable)
    return { ...last, players: lastTable.length > 0 ? lastTable : FIRST_TABLE.players };
  return last;
}

/** Such as "Elimination, alone". Null until a choice has been made. */
export function describeLastSetup({ table }: Settings): string | null {
  if (table === null) return null;
  const choice = parseRulesChoice(table);
  if (!choice.ok) return null;
  const game = titleOfRules(rulesOf(choice.value));
  const playerList = seatsOf(TABLE_SEATING, table.players).map(shownName);
  return playerList.length > 1
    ? tableResultsWords.lastTable({ game, playerList })
    : tableResultsWords.lastAlone({ game });
}
