// The form that sets up dice, for a table or for a player alone.

import { listOf } from "../../../core/phrases.ts";
import { ok, type Result, refuse } from "../../../core/result.ts";
import { seatsOf } from "../../../core/seats.ts";
import { parseTableOptions, TABLE_SEATING } from "../../../dice/table/options.ts";
import { HOW_TO_PLAY } from "../../course/how-to-play.ts";
import type { GameRequest } from "../../open.ts";
import type { SetupField } from "../../seats/fields.ts";
import { SeatsSetupController, type SetupContext, type SetupWords } from "../../seats/setup-controller.ts";
import { DICE_CHOICES } from "../dice/choices.ts";
import { TABLE } from "./definition.ts";
import { roundsField, rulesFields, withField } from "./setup-fields.ts";
import { type Company, type DiceSetup, lastTableOf, setupFor } from "./setup-memory.ts";

const MACHINE_ALONE = refuse("bad-seats", "A computer player cannot play alone. Add another player.");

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
    this.#choices = withField(this.#choices, field, value);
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
