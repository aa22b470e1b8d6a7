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

function cleanName(text: string): string {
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

/** Names with commas between them, as any keyboard types a comma. */
export function splitNames(text: string): string[] {
  return text.split(/[,，、،]/);
}
