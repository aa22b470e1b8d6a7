// Who plays a game for several: people under their names, and computer players.

import { capitalised, printable, quote } from "./phrases.ts";
import { type Range, tidy } from "./reading.ts";
import type { Result } from "./result.ts";
import { ok, refuse } from "./result.ts";

const LONGEST_NAME = 20;

/** One character as a reader sees it can be many in memory, but not without end. */
const MOST_NAME_UNITS = 400;

export type Machine = "computer" | "amateur" | "novice";

/** Whom a game can seat. */
export interface Seating {
  /** The strongest first. Any other name is a person's. */
  readonly machines: readonly Machine[];
  readonly counts: Range;
  /** The same as the start of a sentence, such as "A table has 2 to 6 seats". */
  readonly rule: string;
}

export interface Seat {
  readonly kind: "person" | Machine;
  readonly name: string;
}

export function cleanName(text: string): string {
  return printable(text.normalize("NFC").replace(/\s+/g, " ").trim());
}

/** Machines of one kind are numbered. */
export function seatsOf({ machines }: Seating, names: readonly string[]): Seat[] {
  const kinds = names.map((name) => machines.find((machine) => machine === tidy(name)) ?? "person");
  return kinds.map((kind, at) => {
    if (kind === "person") return { kind, name: cleanName(names[at] ?? "") };
    const upToHere = kinds.slice(0, at + 1).filter((other) => other === kind).length;
    return {
      kind,
      name:
        kinds.indexOf(kind) === kinds.lastIndexOf(kind)
          ? capitalised(kind)
          : `${capitalised(kind)} ${upToHere}`,
    };
  });
}

/** The characters that take up room. Accents, joiners and the parts of an emoji go with the one before. */
function lengthOf(name: string): number {
  return [...name.replace(/\u200D.|[\p{M}\p{Emoji_Modifier}\p{Cf}]|(?<=\p{RI})\p{RI}/gu, "")].length;
}

/** What all seats must meet, also those of a game that was stored or shared. */
export function parseSeats(seating: Seating, names: readonly string[]): Result<Seat[]> {
  const { counts, rule } = seating;
  if (names.length < counts.min || names.length > counts.max) {
    const advice = names.length === 1 ? ' Put a comma between the names, as in "Red,computer".' : "";
    return refuse("bad-seats", `${rule}, not ${names.length}.${advice}`);
  }
  const seats = seatsOf(seating, names);
  const orLess = counts.min < counts.max ? ", or take the seat away" : "";
  for (const [at, { name }] of seats.entries()) {
    if (lengthOf(name) === 0)
      return refuse("bad-name", `Seat ${at + 1} has an empty name. Give it a name${orLess}.`);
    if (name.length > MOST_NAME_UNITS || lengthOf(name) > LONGEST_NAME)
      return refuse(
        "bad-name",
        `A name has at most ${LONGEST_NAME} characters, and ${quote(name)} has more.`,
      );
    if (seats.findIndex((other) => tidy(other.name) === tidy(name)) < at)
      return refuse("bad-name", `Two players are called ${quote(name)}. Give each a different name.`);
  }
  return ok(seats);
}

/** The tags of a flag and the joiner within an emoji change the picture, so they count as seen. */
const UNSEEN =
  /(\u{1F3F4}[\u{E0020}-\u{E007F}]+|(?<=[\p{Extended_Pictographic}\p{Emoji_Modifier}]\uFE0F?)\u200D(?=\p{Extended_Pictographic}))|[\p{Default_Ignorable_Code_Point}\p{Cf}]/gu;

/** Characters that are drawn as a gap, though Unicode does not call them spaces. */
const BLANKS = /[\u2800\u{1D159}]/gu;

/** A name as a reader sees it, for comparing. */
function lookOf(name: string): string {
  return tidy(name.replace(UNSEEN, "$1").replace(BLANKS, " "));
}

/** Why a person cannot have this name, if it is a machine's. */
export function machineNameProblem({ machines }: Seating, name: string): string | null {
  const machine = machines.find((each) => each === lookOf(name));
  if (machine === undefined) return null;
  return `A person cannot be called "${capitalised(machine)}", because that is the name of a computer player. Choose another name.`;
}

/** In a new game, every name can also be seen, and told from the others. */
export function parseNewSeats(seating: Seating, names: readonly string[]): Result<Seat[]> {
  const seats = parseSeats(seating, names);
  if (!seats.ok) return seats;
  const looks = seats.value.map(({ kind, name }, at) => lookOf(kind === "person" ? (names[at] ?? "") : name));
  for (const [at, look] of looks.entries()) {
    if (look === "")
      return refuse("bad-name", `The name in seat ${at + 1} is invisible. Give it a name that can be seen.`);
    const first = looks.indexOf(look);
    if (first < at)
      return refuse(
        "bad-name",
        `The names in seats ${first + 1} and ${at + 1} differ only by invisible characters. Give each a different name.`,
      );
    const problem = seats.value[at]?.kind === "person" ? machineNameProblem(seating, look) : null;
    if (problem !== null) return refuse("bad-name", problem);
  }
  return seats;
}

/** Names with commas between them, as any keyboard types a comma. */
export function splitNames(text: string): string[] {
  return text.split(/[,，、،]/);
}

export function isPerson({ kind }: Seat): boolean {
  return kind === "person";
}

export function isCalledYou({ name }: Seat): boolean {
  return tidy(name) === "you";
}

export function describeWhoIsUp(seat: Seat): string {
  return isCalledYou(seat) ? "Your turn" : `${seat.name}'s turn`;
}

export function areSameSeats(a: readonly Seat[], b: readonly Seat[]): boolean {
  return (
    a.length === b.length && a.every(({ kind, name }, at) => kind === b[at]?.kind && name === b[at]?.name)
  );
}

const PERSON = new RegExp(`^person-((?:[0-9a-f]{4}){1,${MOST_NAME_UNITS}})$`);

/** A name is in hexadecimal UTF-16, so that it is one plain word. */
export function writeSeat({ kind, name }: Seat): string {
  if (kind !== "person") return kind;
  return `person-${name
    .split("")
    .map((unit) => unit.charCodeAt(0).toString(16).padStart(4, "0"))
    .join("")}`;
}

/** Null if the word is no seat. */
export function readSeat({ machines }: Seating, word: string): string | null {
  const units = PERSON.exec(word)?.[1]?.match(/.{4}/g);
  return units
    ? String.fromCharCode(...units.map((unit) => Number.parseInt(unit, 16)))
    : (machines.find((kind) => kind === word) ?? null);
}
