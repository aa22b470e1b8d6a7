// The form that sets up a duel.

import { mapResult, type Result } from "../../../core/result.ts";
import { isSameName, type Seat, YOUR_NAME } from "../../../core/seats.ts";
import type { Words } from "../../../core/words.ts";
import { DUEL_SEATING, parseDuelSetting } from "../../../fireball/duel/options.ts";
import { LEVEL_NAMES } from "../../../fireball/levels.ts";
import { duelWords } from "../../../words/duel.ts";
import { duelSetupWords } from "../../../words/duel-setup.ts";
import { namesWords } from "../../../words/names.ts";
import { seatsWords } from "../../../words/seats.ts";
import { seatsFormWords } from "../../../words/seats-form.ts";
import { HOW_TO_PLAY } from "../../course/how-to-play.ts";
import type { GameRequest } from "../../open.ts";
import { fieldOf, type SetupField } from "../../seats/fields.ts";
import { SeatsSetupController, type SetupContext, type SetupWords } from "../../seats/setup-controller.ts";
import { DUEL } from "./definition.ts";
import { describeLevel } from "./wording.ts";

/** What to expect of each opponent, the gentlest computer first. */
const OPPONENTS: Readonly<Record<Seat["kind"], readonly [help: Words, detail: Words]>> = {
  novice: [duelSetupWords.noviceHelp, duelSetupWords.noviceDetail],
  amateur: [duelSetupWords.amateurHelp, duelSetupWords.amateurDetail],
  computer: [duelSetupWords.computerHelp, duelSetupWords.computerDetail],
  person: [duelSetupWords.personHelp, duelSetupWords.personDetail],
};

const KINDS = Object.keys(OPPONENTS) as Seat["kind"][];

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
        KINDS.map((value) => ({
          value,
          label: value === "person" ? duelSetupWords.friend() : seatsWords.machine({ machine: value }),
          detail: OPPONENTS[value][1](),
        })),
      ),
      fieldOf(
        "level",
        this.#level,
        LEVEL_NAMES.map((value) => ({
          value,
          label: namesWords.level({ level: value }),
          detail: describeLevel(value),
        })),
      ),
    ];
  }

  protected words(): SetupWords {
    return {
      lastTable: null,
      hasHouseRules: false,
      help: { game: HOW_TO_PLAY.duel, seats: OPPONENTS[this.#opponent][0]() },
      start: duelWords.start(),
    };
  }

  protected choose(field: SetupField["name"], value: string): void {
    if (field === "level") this.#level = value;
    else if (value !== this.#opponent) this.#seatOpponent(value as Seat["kind"]);
  }

  /** Two people read one screen, so neither of them is "You". */
  #seatOpponent(kind: Seat["kind"]): void {
    const firstOfTwo = seatsFormWords.freeName({ number: 1 });
    const [from, to] = kind === "person" ? [YOUR_NAME, firstOfTwo] : [firstOfTwo, YOUR_NAME];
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
