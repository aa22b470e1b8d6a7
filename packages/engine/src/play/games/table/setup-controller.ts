// The form that sets up dice, for a table or for a player alone.

import { range } from "../../../core/numbers.ts";
import { capitalised, listOf } from "../../../core/phrases.ts";
import { ok, type Result, refuse } from "../../../core/result.ts";
import { seatsOf } from "../../../core/seats.ts";
import type { DiceOptions } from "../../../dice/options.ts";
import {
  DICE_RULES,
  DICE_RULES_NAMES,
  type DiceRules,
  HOUSE_RULE_WORDS,
  type HouseRules,
  ONE_DIE_RULES,
  SCORINGS,
} from "../../../dice/rule-sets.ts";
import { parseTableOptions, ROUND_COUNTS, TABLE_SEATING } from "../../../dice/table/options.ts";
import { HOW_TO_PLAY } from "../../course/how-to-play.ts";
import type { GameRequest } from "../../open.ts";
import { fieldOf, type SetupField } from "../../seats/fields.ts";
import { SeatsSetupController, type SetupContext, type SetupWords } from "../../seats/setup-controller.ts";
import { DICE_CHOICES } from "../dice/choices.ts";
import { TABLE } from "./definition.ts";
import { type Company, type DiceSetup, lastTableOf, setupFor } from "./setup-memory.ts";

const MACHINE_ALONE = refuse("bad-seats", "A computer player cannot play alone. Add another player.");

/** Only the house rules that fit the rule set are offered. */
function rulesFields(options: DiceOptions): SetupField[] {
  const name = DICE_RULES_NAMES.find((each) => each === options.rules) ?? "elimination";
  const base: DiceRules = DICE_RULES[name];
  const house = (field: keyof HouseRules, values: readonly HouseRules[keyof HouseRules][]): SetupField =>
    fieldOf(
      field,
      values.find((value) => value === options[field]) ?? base[field],
      values.map((value) => ({ value, label: capitalised(HOUSE_RULE_WORDS[value]) })),
    );
  const ruleSets = DICE_RULES_NAMES.map((value) => ({ value, label: DICE_RULES[value].title }));
  const scorings = SCORINGS.filter((scoring) => scoring !== "digits" || base.tileCount === 9);
  return [
    fieldOf("rules", name, ruleSets),
    ...(base.removal === "values-or-sum" ? [] : [house("oneDie", ONE_DIE_RULES)]),
    house("scoring", scorings),
  ];
}

function roundsField(rounds: string): SetupField {
  const { min, max } = ROUND_COUNTS;
  const choices = range(min, max).map((count) => ({ value: `${count}`, label: `${count}` }));
  return { ...fieldOf("rounds", rounds, choices), range: `A match has ${min} to ${max} rounds.` };
}

export class DiceSetupController extends SeatsSetupController {
  #choices: Omit<DiceSetup, "players">;

  constructor(context: SetupContext, company: Company) {
    const { players, ...choices } = setupFor(company, context.settings.getSnapshot());
    const resumes = company === "alone" ? null : TABLE;
    super(context, { seating: TABLE_SEATING, players, fewestSeats: 1, resumes });
    this.#choices = choices;
  }

  get #isTable(): boolean {
    return this.seats.length > 1;
  }

  protected get lastPlayers(): string[] {
    return lastTableOf(this.settings.getSnapshot());
  }

  protected get fields(): SetupField[] {
    return [...(this.#isTable ? [roundsField(this.#choices.rounds)] : []), ...rulesFields(this.#choices)];
  }

  protected words(): SetupWords {
    const away = this.#isTable ? [] : seatsOf(TABLE_SEATING, this.lastPlayers).map(({ name }) => name);
    const goal = DICE_CHOICES.find(({ id }) => id === this.#choices.rules)?.summary ?? "";
    return {
      lastTable: away.length > 0 ? `Bring back ${listOf(away)}` : null,
      hasHouseRules: (this.#choices.oneDie ?? this.#choices.scoring) !== undefined,
      help: this.#isTable
        ? { game: HOW_TO_PLAY.table, seats: HOW_TO_PLAY.seats }
        : { game: goal, seats: "Play alone, or add players for a match. There is room for six." },
      start: this.#isTable ? "Start the match" : "Start",
    };
  }

  protected choose(field: SetupField["name"], value: string): void {
    // Another game starts from its own house rules.
    const houseRules = field === "rules" && { oneDie: undefined, scoring: undefined };
    this.#choices = { ...this.#choices, ...houseRules, [field]: value };
  }

  protected submit(isNew: boolean): Result<GameRequest> {
    const setup = { ...this.#choices, players: this.names };
    const alone = this.seats[0]?.kind === "person" ? ok(null) : MACHINE_ALONE;
    const checked = this.#isTable ? parseTableOptions(setup) : alone;
    if (!checked.ok) return checked;
    this.settings.change({
      table: setup,
      tablePlayers: this.#isTable ? setup.players : [...this.lastPlayers],
    });
    const { rules, oneDie, scoring } = setup;
    return ok(
      this.#isTable
        ? { game: "table", ...setup, isNew: true }
        : { game: "elimination", rules, oneDie, scoring, isNew },
    );
  }
}
