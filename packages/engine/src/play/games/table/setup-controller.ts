// The form that sets up dice, for a table or for a player alone.

import { range } from "../../../core/numbers.ts";
import { listOf } from "../../../core/phrases.ts";
import { parseName } from "../../../core/reading.ts";
import { parseTableOptions } from "../../../dice/table/options.ts";
import {
  cleanName,
  MACHINES,
  machineNameProblem,
  SEAT_COUNTS,
  type Seat,
  seatsOf,
  splitNames,
} from "../../../dice/table/seats.ts";
import type { SettingsStore } from "../../../saves/settings.ts";
import { HOW_TO_PLAY } from "../../course/how-to-play.ts";
import type { AnyOpening, GameRequest } from "../../open.ts";
import { Controller } from "../../session/controller.ts";
import { DICE_CHOICES } from "../dice/choices.ts";
import { roundsField, rulesFields, type SetupField, withField } from "./setup-fields.ts";
import { type Company, type DiceSetup, lastTableOf, setupFor } from "./setup-memory.ts";

/** A seat is counted from 0. A person who is added without a name gets a free one. Alone, `start` resumes unless `isNew`. */
export type DiceSetupAction =
  | { readonly kind: "add-seat"; readonly player: Seat["kind"]; readonly name?: string }
  | { readonly kind: "rename-seat"; readonly seat: number; readonly name: string }
  | { readonly kind: "remove-seat"; readonly seat: number }
  | { readonly kind: "name-seats"; readonly names: string }
  | { readonly kind: "choose"; readonly field: SetupField["name"]; readonly value: string }
  | { readonly kind: "cycle"; readonly field: SetupField["name"]; readonly by: number }
  | { readonly kind: "start"; readonly isNew?: boolean }
  | { readonly kind: "go-on" | "seat-last-table" };

export type DiceSetupEvent = {
  readonly kind: "open";
  readonly request: GameRequest;
  readonly speech: string;
};

export interface SetupSeat extends Seat {
  /** Such as "Seat 2". */
  readonly label: string;
  /** The name as it was typed, for a text field. */
  readonly typed: string;
}

export interface DiceSetupScene {
  /** One for a player alone. */
  readonly seats: readonly SetupSeat[];
  /** Who can be given a seat. */
  readonly players: readonly Seat["kind"][];
  readonly fields: readonly SetupField[];
  /** Offers the last table's players to a player alone, as in "Bring back Red and Blue". */
  readonly lastTable: string | null;
  readonly hasHouseRules: boolean;
  /** Why the last action was refused. */
  readonly problem: string | null;
  readonly help: Readonly<Record<"game" | "seats", string>>;
  /** The words on the button that starts. */
  readonly start: string;
  /** `goOn` is whether there is an unfinished match. */
  readonly can: Readonly<Record<"addSeat" | "removeSeat" | "goOn", boolean>>;
}

/** What the form needs: where to look for an unfinished match, and where the last set-up is kept. */
interface SetupContext {
  readonly run: { open(request: GameRequest): AnyOpening };
  readonly settings: Pick<SettingsStore, "getSnapshot" | "change">;
}

/** The kind is kept beside the name, so that a text field stays one whatever is typed into it. */
type SeatDraft = Pick<SetupSeat, "kind" | "typed">;

const UNFINISHED_MATCH: GameRequest = { game: "table" };

function draftsOf(names: readonly string[]): SeatDraft[] {
  return seatsOf(names).map(({ kind }, at) => ({ kind, typed: names[at] ?? "" }));
}

export class DiceSetupController extends Controller<DiceSetupAction, DiceSetupScene, DiceSetupEvent> {
  readonly #settings: SetupContext["settings"];
  readonly #hasUnfinished: boolean;
  #seats: readonly SeatDraft[];
  #choices: Omit<DiceSetup, "players">;
  #problem: string | null = null;

  constructor({ run, settings }: SetupContext, company: Company) {
    super();
    const { players, ...choices } = setupFor(company, settings.getSnapshot());
    this.#settings = settings;
    this.#hasUnfinished = company !== "alone" && run.open(UNFINISHED_MATCH).kind === "game";
    this.#seats = draftsOf(players);
    this.#choices = choices;
  }

  get #isTable(): boolean {
    return this.#seats.length > 1;
  }

  get #lastTable(): string[] {
    return lastTableOf(this.#settings.getSnapshot());
  }

  get #nameProblem(): string | null {
    const people = this.#seats.filter(({ kind }) => kind === "person");
    return people.map(({ typed }) => machineNameProblem(typed)).find((problem) => problem !== null) ?? null;
  }

  get #names(): string[] {
    return this.#seats.map(({ typed }) => typed);
  }

  get #fields(): SetupField[] {
    return [...(this.#isTable ? [roundsField(this.#choices.rounds)] : []), ...rulesFields(this.#choices)];
  }

  get #hasRoom(): boolean {
    return this.#seats.length < SEAT_COUNTS.max;
  }

  /** A form follows nothing but its own actions. */
  connect(): () => void {
    return () => {};
  }

  protected scene(): DiceSetupScene {
    const seated = seatsOf(this.#seats.map(({ kind }) => kind));
    const away = this.#isTable ? [] : seatsOf(this.#lastTable).map(({ name }) => name);
    const goal = DICE_CHOICES.find(({ id }) => id === this.#choices.rules)?.summary ?? "";
    return {
      seats: this.#seats.map((draft, at) => ({
        ...draft,
        name: draft.kind === "person" ? cleanName(draft.typed) : (seated[at]?.name ?? ""),
        label: `Seat ${at + 1}`,
      })),
      players: ["person", ...MACHINES],
      fields: this.#fields,
      lastTable: away.length > 0 ? `Bring back ${listOf(away)}` : null,
      hasHouseRules: (this.#choices.oneDie ?? this.#choices.scoring) !== undefined,
      problem: this.#problem ?? this.#nameProblem,
      help: this.#isTable
        ? { game: HOW_TO_PLAY.table, seats: HOW_TO_PLAY.seats }
        : { game: goal, seats: "Play alone, or add players for a match. There is room for six." },
      start: this.#isTable ? "Start the match" : "Start",
      can: { addSeat: this.#hasRoom, removeSeat: this.#isTable, goOn: this.#hasUnfinished },
    };
  }

  protected perform(action: DiceSetupAction): void {
    this.#problem = null;
    switch (action.kind) {
      case "add-seat":
        return this.#addSeat(action.player, action.name);
      case "rename-seat":
        this.#seats = this.#seats.with(action.seat, { kind: "person", typed: action.name });
        return;
      case "remove-seat":
        if (this.#isTable) this.#seats = this.#seats.toSpliced(action.seat, 1);
        return;
      case "name-seats":
        this.#seats = draftsOf(splitNames(action.names));
        return;
      case "seat-last-table":
        this.#seats = draftsOf(this.#lastTable);
        return;
      case "choose":
        return this.#choose(action.field, action.value);
      case "cycle":
        return this.#cycle(action.field, action.by);
      case "start":
        return this.#start(action.isNew ?? false);
      case "go-on":
        return this.#open(UNFINISHED_MATCH);
    }
  }

  #addSeat(kind: Seat["kind"], name: string | undefined): void {
    if (!this.#hasRoom) return;
    const freeName = range(this.#seats.length + 1, 2 * SEAT_COUNTS.max)
      .map((number) => `Player ${number}`)
      .find((each) => !this.#names.includes(each));
    this.#seats = [...this.#seats, { kind, typed: kind === "person" ? (name ?? freeName ?? "") : kind }];
  }

  #valuesOf(field: SetupField["name"]): string[] {
    return this.#fields.find(({ name }) => name === field)?.choices.map(({ value }) => value) ?? [];
  }

  #choose(field: SetupField["name"], typed: string): void {
    const value = parseName("The choice", typed, this.#valuesOf(field));
    if (value.ok) this.#choices = withField(this.#choices, field, value.value);
    else this.#problem = value.message;
  }

  #cycle(field: SetupField["name"], by: number): void {
    const values = this.#valuesOf(field);
    const current = this.#fields.find(({ name }) => name === field)?.value ?? "";
    this.#choose(field, values.at((values.indexOf(current) + by) % values.length) ?? current);
  }

  #problemWith(setup: DiceSetup): string | null {
    if (!this.#isTable)
      return this.#seats[0]?.kind === "person"
        ? null
        : "A computer player cannot play alone. Add another player.";
    const checked = parseTableOptions(setup);
    return checked.ok ? null : checked.message;
  }

  #start(isNew: boolean): void {
    const setup = { ...this.#choices, players: this.#names };
    this.#problem = this.#nameProblem ?? this.#problemWith(setup);
    if (this.#problem !== null) return;
    this.#settings.change({ table: setup, tablePlayers: this.#isTable ? setup.players : this.#lastTable });
    const { rules, oneDie, scoring } = setup;
    this.#open(
      this.#isTable
        ? { game: "table", ...setup, isNew: true }
        : { game: "elimination", rules, oneDie, scoring, isNew },
    );
  }

  #open(request: GameRequest): void {
    this.emit({ kind: "open", request, speech: "" });
  }
}
