// The form that sets up dice, for a table or for a player alone.

import { range } from "../../../core/numbers.ts";
import { parseName } from "../../../core/reading.ts";
import { DEFAULT_ROUNDS, parseTableOptions } from "../../../dice/table/options.ts";
import { MACHINES, SEAT_COUNTS, type Seat, seatsOf, splitNames } from "../../../dice/table/seats.ts";
import type { Settings, SettingsStore } from "../../../saves/settings.ts";
import { HOW_TO_PLAY } from "../../course/how-to-play.ts";
import type { AnyOpening, GameRequest } from "../../open.ts";
import { Controller } from "../../session/controller.ts";
import { roundsField, rulesFields, type SetupField, withField } from "./setup-fields.ts";

/** A seat is counted from 0. A person who is added without a name gets a free one. */
export type DiceSetupAction =
  | { readonly kind: "add-seat"; readonly player: Seat["kind"]; readonly name?: string }
  | { readonly kind: "rename-seat"; readonly seat: number; readonly name: string }
  | { readonly kind: "remove-seat"; readonly seat: number }
  | { readonly kind: "name-seats"; readonly names: string }
  | { readonly kind: "choose"; readonly field: SetupField["name"]; readonly value: string }
  | { readonly kind: "cycle"; readonly field: SetupField["name"]; readonly by: number }
  | { readonly kind: "start" | "go-on" };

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
  /** None for a player alone. */
  readonly seats: readonly SetupSeat[];
  /** Who can be given a seat. */
  readonly players: readonly Seat["kind"][];
  readonly fields: readonly SetupField[];
  /** Why the last action was refused. */
  readonly problem: string | null;
  readonly help: { readonly table: string; readonly seats: string };
  /** `goOn` is whether there is an unfinished match. */
  readonly can: Readonly<Record<"addSeat" | "goOn", boolean>>;
}

/** What the form for a table needs: where to look for an unfinished match, and where the last set-up is kept. */
interface TableContext {
  readonly run: { open(request: GameRequest): AnyOpening };
  readonly settings: Pick<SettingsStore, "getSnapshot" | "change">;
}

type TableSetup = NonNullable<Settings["table"]>;

/** The kind is kept beside the name, so that a text field stays one whatever is typed into it. */
type SeatDraft = Pick<SetupSeat, "kind" | "typed">;

const FIRST_SETUP: TableSetup = {
  players: ["You", "computer"],
  rounds: `${DEFAULT_ROUNDS}`,
  rules: "shut-the-box",
};

const UNFINISHED_MATCH: GameRequest = { game: "table" };

function draftsOf(names: readonly string[]): SeatDraft[] {
  return seatsOf(names).map(({ kind }, at) => ({ kind, typed: names[at] ?? "" }));
}

export class DiceSetupController extends Controller<DiceSetupAction, DiceSetupScene, DiceSetupEvent> {
  readonly #table: TableContext | undefined;
  readonly #hasUnfinished: boolean;
  #seats: readonly SeatDraft[];
  #choices: Omit<TableSetup, "players">;
  #problem: string | null = null;

  /** Without `table` it sets up a game alone. */
  constructor(table?: TableContext) {
    super();
    const { players, ...choices } = table?.settings.getSnapshot().table ?? FIRST_SETUP;
    this.#table = table;
    this.#hasUnfinished = table?.run.open(UNFINISHED_MATCH).kind === "game";
    this.#seats = table ? draftsOf(players) : [];
    this.#choices = choices;
  }

  get #names(): string[] {
    return this.#seats.map(({ typed }) => typed);
  }

  get #fields(): SetupField[] {
    return [...(this.#table ? [roundsField(this.#choices.rounds)] : []), ...rulesFields(this.#choices)];
  }

  get #hasRoom(): boolean {
    return this.#table !== undefined && this.#seats.length < SEAT_COUNTS.max;
  }

  /** A form follows nothing but its own actions. */
  connect(): () => void {
    return () => {};
  }

  protected scene(): DiceSetupScene {
    const seated = seatsOf(this.#names);
    return {
      seats: this.#seats.map((draft, at) => ({
        ...draft,
        name: seated[at]?.name ?? "",
        label: `Seat ${at + 1}`,
      })),
      players: ["person", ...MACHINES],
      fields: this.#fields,
      problem: this.#problem,
      help: { table: HOW_TO_PLAY.table, seats: HOW_TO_PLAY.seats },
      can: { addSeat: this.#hasRoom, goOn: this.#hasUnfinished },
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
        this.#seats = this.#seats.toSpliced(action.seat, 1);
        return;
      case "name-seats":
        this.#seats = draftsOf(splitNames(action.names));
        return;
      case "choose":
        return this.#choose(action.field, action.value);
      case "cycle":
        return this.#cycle(action.field, action.by);
      case "start":
        return this.#start();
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

  #start(): void {
    if (this.#table === undefined) {
      const { rules, oneDie, scoring } = this.#choices;
      return this.#open({ game: "elimination", rules, oneDie, scoring, isNew: true });
    }
    const setup = { ...this.#choices, players: this.#names };
    const checked = parseTableOptions(setup);
    if (!checked.ok) {
      this.#problem = checked.message;
      return;
    }
    this.#table.settings.change({ table: setup });
    this.#open({ game: "table", ...setup, isNew: true });
  }

  #open(request: GameRequest): void {
    this.emit({ kind: "open", request, speech: "" });
  }
}
