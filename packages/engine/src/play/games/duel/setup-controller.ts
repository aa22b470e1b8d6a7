// The form that sets up a duel.

import { capitalised } from "../../../core/phrases.ts";
import { mapResult, type Result } from "../../../core/result.ts";
import { isSameName, type Seat, YOUR_NAME } from "../../../core/seats.ts";
import { DUEL_SEATING, parseDuelSetting } from "../../../fireball/duel/options.ts";
import { LEVEL_NAMES } from "../../../fireball/levels.ts";
import { HOW_TO_PLAY } from "../../course/how-to-play.ts";
import type { GameRequest } from "../../open.ts";
import { fieldOf, type SetupField } from "../../seats/fields.ts";
import { SeatsSetupController, type SetupContext, type SetupWords } from "../../seats/setup-controller.ts";
import { DUEL } from "./definition.ts";
import { describeLevel } from "./wording.ts";

/** What each opponent is called, the gentlest computer first, and what to expect of it. */
const OPPONENTS: Readonly<Record<Seat["kind"], readonly [label: string, help: string, detail: string]>> = {
  novice: ["Novice", "The novice fires at random, but makes no mistakes.", "Fires at random"],
  amateur: ["Amateur", "The amateur chooses half of its shots with care.", "Aims half the time"],
  computer: ["Computer", "The computer chooses every shot as the coach would.", "Aims every shot"],
  person: ["A friend", "Two people take turns on this device.", "On this device"],
};

const KINDS = Object.keys(OPPONENTS) as Seat["kind"][];

const FIRST_OF_TWO = "Player 1";

const FIRST_DUEL = { players: [YOUR_NAME, "novice"], level: "classic" };

export class DuelSetupController extends SeatsSetupController {
  protected readonly lastPlayers: readonly string[];
  #level: string;

  constructor(context: SetupContext) {
    const { players, level } = context.settings.getSnapshot().duel ?? FIRST_DUEL;
    super(context, { seating: DUEL_SEATING, players, fewestSeats: 2, resumes: DUEL });
    this.lastPlayers = players;
    this.#level = level;
  }

  get #opponent(): Seat["kind"] {
    return this.seats[1]?.kind ?? "person";
  }

  protected get fields(): SetupField[] {
    return [
      fieldOf(
        "opponent",
        this.#opponent,
        KINDS.map((value) => ({ value, label: OPPONENTS[value][0], detail: OPPONENTS[value][2] })),
      ),
      fieldOf(
        "level",
        this.#level,
        LEVEL_NAMES.map((value) => ({ value, label: capitalised(value), detail: describeLevel(value) })),
      ),
    ];
  }

  protected words(): SetupWords {
    return {
      lastTable: null,
      hasHouseRules: false,
      help: { game: HOW_TO_PLAY.duel, seats: OPPONENTS[this.#opponent][1] },
      start: "Start the duel",
    };
  }

  protected choose(field: SetupField["name"], value: string): void {
    if (field === "level") this.#level = value;
    else if (value !== this.#opponent) this.#seatOpponent(value as Seat["kind"]);
  }

  /** Two people read one screen, so neither of them is "You". */
  #seatOpponent(kind: Seat["kind"]): void {
    const [from, to] = kind === "person" ? [YOUR_NAME, FIRST_OF_TWO] : [FIRST_OF_TWO, YOUR_NAME];
    const first = this.seats
      .slice(0, 1)
      .map((seat) => (isSameName(seat.typed, from) ? { ...seat, typed: to } : seat));
    this.seats = [...first, this.draftOf(kind, undefined, 1)];
  }

  protected submit(): Result<GameRequest> {
    const setup = { players: this.names, level: this.#level };
    return mapResult(parseDuelSetting(setup.players, setup.level), () => {
      this.settings.change({ duel: setup });
      return { game: "duel", ...setup, isNew: true };
    });
  }
}
