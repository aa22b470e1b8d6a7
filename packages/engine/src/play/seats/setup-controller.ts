// A form that seats the players of a game, and takes its other choices.

import { range } from "../../core/numbers.ts";
import { parseName } from "../../core/reading.ts";
import type { Result } from "../../core/result.ts";
import {
  cleanName,
  isSameName,
  machineNameProblem,
  type Seat,
  type Seating,
  seatsOf,
  shownName,
  splitNames,
  YOUR_NAME,
} from "../../core/seats.ts";
import { describeGame } from "../../progress/history.ts";
import { punctuationWords } from "../../words/punctuation.ts";
import { readingWords } from "../../words/reading.ts";
import { seatsWords } from "../../words/seats.ts";
import { seatsFormWords } from "../../words/seats-form.ts";
import { begunGameOf } from "../open/options.ts";
import type { GameRequest, OpenRequest } from "../open.ts";
import { Controller } from "../session/controller.ts";
import type { PlayDefinition } from "../session/definition.ts";
import type { Matches } from "../session/matches.ts";
import type { SettingsStore } from "../settings.ts";
import type { SetupField } from "./fields.ts";

/** A seat is counted from 0. A person who is added without a name gets a free one. Alone, `start` resumes unless `isNew`. */
export type SeatsSetupAction =
  | { readonly kind: "add-seat"; readonly player: Seat["kind"]; readonly name?: string }
  | { readonly kind: "rename-seat"; readonly seat: number; readonly name: string }
  | { readonly kind: "remove-seat"; readonly seat: number }
  | { readonly kind: "name-seats"; readonly names: string }
  | { readonly kind: "choose"; readonly field: SetupField["name"]; readonly value: string }
  | { readonly kind: "cycle"; readonly field: SetupField["name"]; readonly by: number }
  | { readonly kind: "start"; readonly isNew?: boolean }
  | { readonly kind: "go-on" | "seat-last-table" };

export type SeatsSetupEvent = {
  readonly kind: "open";
  readonly request: OpenRequest;
  readonly speech: string;
};

export interface SetupSeat extends Seat {
  /** Such as "Seat 2". */
  readonly label: string;
  /** The name as it was typed, for a text field. */
  readonly typed: string;
}

export interface SeatsSetupScene {
  /** One for a player alone. */
  readonly seats: readonly SetupSeat[];
  /** Who can be given a seat. */
  readonly players: readonly Seat["kind"][];
  readonly fields: readonly SetupField[];
  /** Offers the last table's players to a player alone, as in "Bring back Red and Blue". */
  readonly lastTable: string | null;
  readonly hasHouseRules: boolean;
  /** Why the last action was refused, or cost an earlier choice. */
  readonly problem: string | null;
  readonly help: Readonly<Record<"game" | "seats", string>>;
  /** The words on the button that starts. */
  readonly start: string;
  /** The game that `go-on` opens, and how it stands. */
  readonly goOn: { readonly id: string; readonly title: string; readonly text: string } | null;
  readonly can: Readonly<Record<"addSeat" | "removeSeat", boolean>>;
}

/** What the form needs: where to look for an unfinished match, and where the last set-up is kept. */
export interface SetupContext {
  readonly run: { readonly matches: Matches };
  readonly settings: Pick<SettingsStore, "getSnapshot" | "change">;
}

/** The kind is kept beside the name, so that a text field stays one whatever is typed into it. */
export interface SeatDraft extends Pick<SetupSeat, "kind" | "typed"> {
  /** Until it is edited, the seat "You" is named in the language that is spoken. */
  readonly isEdited?: true;
}

export type SetupWords = Pick<SeatsSetupScene, "lastTable" | "hasHouseRules" | "help" | "start">;

/** What a game's form starts from. */
interface Beginning {
  readonly seating: Seating;
  readonly players: readonly string[];
  /** Below the seating's fewest if the form also serves a player alone. */
  readonly fewestSeats: number;
  /** The kind of game to offer to go on with, if any. */
  readonly resumes: PlayDefinition | null;
}

export abstract class SeatsSetupController extends Controller<
  SeatsSetupAction,
  SeatsSetupScene,
  SeatsSetupEvent
> {
  protected readonly settings: SetupContext["settings"];
  protected seats: readonly SeatDraft[] = [];
  protected problem: string | null = null;
  readonly #seating: Seating;
  readonly #fewestSeats: number;
  readonly #goOn: SeatsSetupScene["goOn"] = null;

  protected abstract get fields(): SetupField[];
  /** The players that `seat-last-table` brings back. */
  protected abstract get lastPlayers(): readonly string[];
  protected abstract words(): SetupWords;
  /** `value` is one of the field's choices. */
  protected abstract choose(field: SetupField["name"], value: string): void;
  /** Checks the form and, if it will do, remembers it for the next time. */
  protected abstract submit(isNew: boolean): Result<GameRequest>;

  constructor({ run, settings }: SetupContext, { seating, players, fewestSeats, resumes }: Beginning) {
    super();
    this.settings = settings;
    this.#seating = seating;
    this.#fewestSeats = fewestSeats;
    const begun = resumes && begunGameOf(run.matches, resumes, {});
    if (begun !== null) {
      const { title, outcome } = describeGame(begun);
      this.#goOn = { id: begun.record.id, title, text: punctuationWords.sentence({ text: outcome }) };
    }
    this.#seat(players);
  }

  protected get names(): string[] {
    return this.seats.map(({ typed }) => typed);
  }

  get #nameProblem(): string | null {
    const people = this.seats.filter(({ kind }) => kind === "person");
    const problems = people.map(({ typed }) => machineNameProblem(this.#seating, typed));
    return problems.find((problem) => problem !== null) ?? null;
  }

  get #hasRoom(): boolean {
    return this.seats.length < this.#seating.counts.max;
  }

  get #hasSpareSeat(): boolean {
    return this.seats.length > this.#fewestSeats;
  }

  /** A form follows nothing but its own actions. */
  connect(): () => void {
    return () => {};
  }

  protected scene(): SeatsSetupScene {
    const machines = seatsOf(
      this.#seating,
      this.seats.map(({ kind }) => kind),
    ).map(shownName);
    return {
      ...this.words(),
      seats: this.seats.map(({ kind, typed, isEdited }, at) => {
        const shown = typed === YOUR_NAME && !isEdited ? seatsWords.you() : typed;
        const name = kind === "person" ? cleanName(shown) : (machines[at] ?? "");
        return { kind, typed: shown, name, label: seatsFormWords.seat({ number: at + 1 }) };
      }),
      players: ["person", ...this.#seating.machines],
      fields: this.fields,
      problem: this.problem ?? this.#nameProblem,
      can: { addSeat: this.#hasRoom, removeSeat: this.#hasSpareSeat },
      goOn: this.#goOn,
    };
  }

  protected perform(action: SeatsSetupAction): void {
    this.problem = null;
    switch (action.kind) {
      case "add-seat":
        if (this.#hasRoom) this.seats = [...this.seats, this.draftOf(action.player, action.name)];
        return;
      case "rename-seat":
        this.seats = this.seats.with(action.seat, { kind: "person", typed: action.name, isEdited: true });
        return;
      case "remove-seat":
        if (this.#hasSpareSeat) this.seats = this.seats.toSpliced(action.seat, 1);
        return;
      case "name-seats":
        return this.#seat(splitNames(action.names));
      case "seat-last-table":
        return this.#seat(this.lastPlayers);
      case "choose":
        return this.#choose(action.field, action.value);
      case "cycle":
        return this.#cycle(action.field, action.by);
      case "start":
        return this.#start(action.isNew ?? false);
      case "go-on":
        if (this.#goOn !== null) this.#open({ id: this.#goOn.id });
    }
  }

  /** A person with no name gets a free one, from the number of their seat on. */
  protected draftOf(kind: Seat["kind"], name?: string, seat: number = this.seats.length): SeatDraft {
    const freeName = range(seat + 1, 2 * this.#seating.counts.max)
      .map((number) => seatsFormWords.freeName({ number }))
      .find((each) => !this.names.some((taken) => isSameName(taken, each)));
    return { kind, typed: kind === "person" ? (name ?? freeName ?? "") : kind };
  }

  #seat(names: readonly string[]): void {
    this.seats = seatsOf(this.#seating, names).map(({ kind }, at) => ({ kind, typed: names[at] ?? "" }));
  }

  #valuesOf(field: SetupField["name"]): string[] {
    return this.fields.find(({ name }) => name === field)?.choices.map(({ value }) => value) ?? [];
  }

  #choose(field: SetupField["name"], typed: string): void {
    const value = parseName(readingWords.badChoice, typed, this.#valuesOf(field));
    if (value.ok) this.choose(field, value.value);
    else this.problem = value.message;
  }

  #cycle(field: SetupField["name"], by: number): void {
    const values = this.#valuesOf(field);
    const current = this.fields.find(({ name }) => name === field)?.value ?? "";
    this.#choose(field, values.at((values.indexOf(current) + by) % values.length) ?? current);
  }

  #start(isNew: boolean): void {
    if (this.#nameProblem !== null) return;
    const request = this.submit(isNew);
    if (request.ok) this.#open(request.value);
    else this.problem = request.message;
  }

  #open(request: OpenRequest): void {
    this.emit({ kind: "open", request, speech: "" });
  }
}
