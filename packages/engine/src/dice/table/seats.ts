import { capitalised, printable, quote } from "../../core/phrases.ts";
import { tidy } from "../../core/reading.ts";
import type { Result } from "../../core/result.ts";
import { ok, refuse } from "../../core/result.ts";

export const SEAT_COUNTS = { min: 2, max: 6 } as const;
export const LONGEST_NAME = 20;

/** One character as a reader sees it can be many in memory, but not without end. */
export const MOST_NAME_UNITS = 400;

/** A `computer` plays to win, and a `novice` plays any legal move. */
export const MACHINES = ["computer", "novice"] as const;

export interface Seat {
  readonly kind: "person" | (typeof MACHINES)[number];
  readonly name: string;
}

export function cleanName(text: string): string {
  return printable(text.normalize("NFC").replace(/\s+/g, " ").trim());
}

/** Machines of one kind are numbered. */
export function seatsOf(names: readonly string[]): Seat[] {
  const kinds = names.map((name) => MACHINES.find((machine) => machine === tidy(name)) ?? "person");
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

/** What every table must meet, also one that was stored or shared. */
export function parseSeats(names: readonly string[]): Result<Seat[]> {
  if (names.length < SEAT_COUNTS.min || names.length > SEAT_COUNTS.max)
    return refuse(
      "bad-seats",
      `A table has ${SEAT_COUNTS.min} to ${SEAT_COUNTS.max} seats, not ${names.length}.`,
    );
  const seats = seatsOf(names);
  for (const [at, { name }] of seats.entries()) {
    if (lengthOf(name) === 0)
      return refuse("bad-name", `Seat ${at + 1} has an empty name. Give it a name, or take the seat away.`);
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
export function machineNameProblem(name: string): string | null {
  const machine = MACHINES.find((each) => each === lookOf(name));
  if (machine === undefined) return null;
  return `A person cannot be called "${capitalised(machine)}", because that is the name of a computer player. Choose another name.`;
}

/** At a new table, every name can also be seen, and told from the others. */
export function parseNewSeats(names: readonly string[]): Result<Seat[]> {
  const seats = parseSeats(names);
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
    const problem = seats.value[at]?.kind === "person" ? machineNameProblem(look) : null;
    if (problem !== null) return refuse("bad-name", problem);
  }
  return seats;
}

/** Names with commas between them, as any keyboard types a comma. */
export function splitNames(text: string): string[] {
  return text.split(/[,，、،]/);
}
