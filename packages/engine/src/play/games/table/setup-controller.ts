// The form that sets up dice, for a table or for a player alone.

import { range } from "../../../core/numbers.ts";
import { ok, type Result, refuse } from "../../../core/result.ts";
import { seatsOf, shownName } from "../../../core/seats.ts";
import { type DiceOptions, parseRulesChoice } from "../../../dice/options.ts";
import {
  DICE_RULES,
  DICE_RULES_NAMES,
  type DiceRules,
  type HouseRules,
  ONE_DIE_RULES,
  SCORINGS,
  titleOfRules,
} from "../../../dice/rule-sets.ts";
import { parseTableOptions, ROUND_COUNTS, TABLE_SEATING } from "../../../dice/table/options.ts";
import { seatsFormWords } from "../../../words/seats-form.ts";
import { HOW_TO_PLAY } from "../../course/how-to-play.ts";
import type { GameRequest } from "../../open.ts";
import { fieldOf, type SetupField } from "../../seats/fields.ts";
import { SeatsSetupController, type SetupContext, type SetupWords } from "../../seats/setup-controller.ts";
import { DICE_CHOICES } from "../dice/choices.ts";
import { TABLE } from "./definition.ts";
import { type Company, type DiceSetup, lastTableOf, setupFor } from "./setup-memory.ts";

const MACHINE_ALONE = refuse("bad-seats", seatsFormWords.machineAlone);

const HOUSE_RULE_LABELS = {
  never: seatsFormWords.never,
  "high-down": seatsFormWords.highDown,
  "low-total": seatsFormWords.lowTotal,
  sum: seatsFormWords.sum,
  count: seatsFormWords.count,
  digits: seatsFormWords.digits,
};

/** Only the house rules that fit the rule set are offered. */
function rulesFields(options: DiceOptions): SetupField[] {
  const name = DICE_RULES_NAMES.find((each) => each === options.rules) ?? "elimination";
  const base: DiceRules = DICE_RULES[name];
  const house = (field: keyof HouseRules, values: readonly HouseRules[keyof HouseRules][]): SetupField =>
    fieldOf(
      field,
      values.find((value) => value === options[field]) ?? base[field],
      values.map((value) => ({ value, label: HOUSE_RULE_LABELS[value]() })),
    );
  const ruleSets = DICE_RULES_NAMES.map((value) => ({ value, label: titleOfRules(DICE_RULES[value]) }));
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
  return { ...fieldOf("rounds", rounds, choices), range: seatsFormWords.roundsRange({ min, max }) };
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
    const away = this.#isTable ? [] : seatsOf(TABLE_SEATING, this.lastPlayers).map(shownName);
    const goal = DICE_CHOICES.find(({ id }) => id === this.#choices.rules)?.summary ?? "";
    return {
      lastTable: away.length > 0 ? seatsFormWords.bringBack({ playerList: away }) : null,
      hasHouseRules: (this.#choices.oneDie ?? this.#choices.scoring) !== undefined,
      help: this.#isTable
        ? { game: HOW_TO_PLAY.table, seats: HOW_TO_PLAY.seats }
        : { game: goal, seats: seatsFormWords.aloneOrMatch() },
      start: this.#isTable ? seatsFormWords.startMatch() : seatsFormWords.startAlone(),
    };
  }

  protected choose(field: SetupField["name"], value: string): void {
    this.#choices = { ...this.#choices, [field]: value };
    // A house rule goes only if the game cannot have it, and the form says why.
    for (const rule of ["oneDie", "scoring"] as const) {
      const choice = parseRulesChoice({ rules: this.#choices.rules, [rule]: this.#choices[rule] });
      if (choice.ok) continue;
      this.#choices = { ...this.#choices, [rule]: undefined };
      this.problem = choice.message;
    }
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
