// Who plays a game for several: people under their names, and computer players.

import { seatsWords } from "../words/seats.ts";
import { printable, quote } from "./phrases.ts";
import { fold, type Range } from "./reading.ts";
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
  /** What to say when there are too few names, or too many. */
  wrongCount(given: Range & { readonly count: number }): string;
}

export interface Seat {
  readonly kind: "person" | Machine;
  /** As it is stored, typed and compared, in every language. `shownName` is for the screen. */
  readonly name: string;
  /** Whether the game speaks to this player as "you", and not by name. */
  readonly isYou?: true;
}

/** How the seat that is spoken to as "you" is typed and stored. */
// Not prose: a stored name.
export const YOUR_NAME = "You";

// Not prose: the names in JSON.
export const MACHINE_NAMES = { computer: "Computer", amateur: "Amateur", novice: "Novice" } as const;

/** A person's own name, or else "You", "Computer" or "Novice 2" in the language that is spoken. */
export function shownName({ kind, name, isYou }: Seat): string {
  if (kind === "person") return isYou ? seatsWords.you() : name;
  const machine = seatsWords.machine({ machine: kind });
  const number = Number(name.slice(MACHINE_NAMES[kind].length));
  return number > 0 ? seatsWords.numberedMachine({ name: machine, number }) : machine;
}

export function cleanName(text: string): string {
  return printable(text.normalize("NFC").replace(/\s+/g, " ").trim());
}

/** Machines of one kind are numbered. */
export function seatsOf({ machines }: Seating, names: readonly string[]): Seat[] {
  const kinds = names.map((name) => machines.find((machine) => machine === fold(name)) ?? "person");
  return kinds.map((kind, at) => {
    if (kind === "person") {
      const name = cleanName(names[at] ?? "");
      return { kind, name, ...(isSameName(name, YOUR_NAME) && { isYou: true }) };
    }
    const upToHere = kinds.slice(0, at + 1).filter((other) => other === kind).length;
    return {
      kind,
      name:
        kinds.indexOf(kind) === kinds.lastIndexOf(kind)
          ? MACHINE_NAMES[kind]
          : `${MACHINE_NAMES[kind]} ${upToHere}`,
    };
  });
}

/** The characters that take up room. Accents, joiners and the parts of an emoji go with the one before. */
function lengthOf(name: string): number {
  return [...name.replace(/\u200D.|[\p{M}\p{Emoji_Modifier}\p{Cf}]|(?<=\p{RI})\p{RI}/gu, "")].length;
}

/** What all seats must meet, also those of a game that was stored or shared. */
export function parseSeats(seating: Seating, names: readonly string[]): Result<Seat[]> {
  const { counts } = seating;
  if (names.length < counts.min || names.length > counts.max) {
    const problem = seating.wrongCount({ ...counts, count: names.length });
    // Not prose: names to type.
    const advice = names.length === 1 ? ` ${seatsWords.useCommas({ example: "Red,computer" })}` : "";
    return refuse("bad-seats", problem + advice);
  }
  const seats = seatsOf(seating, names);
  const emptyName = counts.min < counts.max ? seatsWords.emptyNameOrSpareSeat : seatsWords.emptyName;
  for (const [at, { name }] of seats.entries()) {
    if (lengthOf(name) === 0) return refuse("bad-name", emptyName({ seat: at + 1 }));
    if (name.length > MOST_NAME_UNITS || lengthOf(name) > LONGEST_NAME)
      return refuse("bad-name", seatsWords.longName({ most: LONGEST_NAME, name: quote(name) }));
    if (seats.findIndex((other) => fold(other.name) === fold(name)) < at)
      return refuse("bad-name", seatsWords.sameName({ name: quote(name) }));
  }
  return ok(seats);
}

/** The tags of a flag and the joiner within an emoji change the picture, so they count as seen. */
const UNSEEN =
  /(\u{1F3F4}[\u{E0020}-\u{E007F}]+|(?<=[\p{Extended_Pictographic}\p{Emoji_Modifier}]\uFE0F?)\u200D(?=\p{Extended_Pictographic}))|[\p{Default_Ignorable_Code_Point}\p{Cf}]/gu;

/** Characters that are drawn as a gap, though Unicode does not call them spaces. */
const BLANKS = /[\u2800\u{1D159}]/gu;

/** Equal for the names of one player. Case, spaces and invisible characters make no difference. */
function nameKey(name: string): string {
  return fold(name.replace(UNSEEN, "$1").replace(BLANKS, "")).replaceAll(" ", "");
}

export function isSameName(a: string, b: string): boolean {
  return nameKey(a) === nameKey(b);
}

/** Gives each player of these games a key. A stored game may seat "Jo Ann" beside "Joann", who are then two players. */
export function playerKeysIn(
  games: readonly (readonly { readonly name: string }[])[],
): (name: string) => string {
  // The same few names come up in thousands of games.
  const known = new Map<string, string>();
  function keyOf(name: string): string {
    const key = known.get(name) ?? nameKey(name);
    known.set(name, key);
    return key;
  }
  const shared = new Set(
    games.flatMap((players) =>
      players.map(({ name }) => keyOf(name)).filter((key, at, keys) => keys.indexOf(key) < at),
    ),
  );
  return (name) => (shared.has(keyOf(name)) ? fold(name) : keyOf(name));
}

/** Gives each of one game's seats a key, which is the same in a rematch. */
export function seatKeysOf(seats: readonly Seat[]): (seat: Seat) => string {
  const keyOf = playerKeysIn([seats]);
  return ({ kind, name }) => `${kind} ${keyOf(name)}`;
}

/** Equal for games among the same players, in any order. */
export function companyOf(seats: readonly Seat[]): string {
  return JSON.stringify(seats.map(seatKeysOf(seats)).sort());
}

/** Why a person cannot have this name, if it is a machine's. */
export function machineNameProblem({ machines }: Seating, name: string): string | null {
  const machine = machines.find((each) => isSameName(each, name));
  if (machine === undefined) return null;
  return seatsWords.machineName({ name: MACHINE_NAMES[machine] });
}

/** In a new game, every name can also be seen, and told from the others. */
export function parseNewSeats(seating: Seating, names: readonly string[]): Result<Seat[]> {
  const seats = parseSeats(seating, names);
  if (!seats.ok) return seats;
  const keys = seats.value.map((seat, at) => nameKey(isPerson(seat) ? (names[at] ?? "") : seat.name));
  for (const [at, key] of keys.entries()) {
    if (key === "") return refuse("bad-name", seatsWords.invisibleName({ seat: at + 1 }));
    const first = keys.indexOf(key);
    if (first < at) return refuse("bad-name", seatsWords.alikeNames({ first: first + 1, second: at + 1 }));
    const problem = seats.value[at]?.kind === "person" ? machineNameProblem(seating, key) : null;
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

/** The same for a player in the statistics, where all machines of one kind are one player. */
export function shownPlayerName({
  isMachine,
  ...player
}: Omit<Seat, "kind"> & { isMachine: boolean }): string {
  return shownName({ ...player, kind: isMachine ? (fold(player.name) as Machine) : "person" });
}

/** For a message that has one sentence for "you", and one for anybody else. */
export function subjectOf(seat: Seat): { readonly name: string; readonly isYou: boolean } {
  return { name: shownName(seat), isYou: seat.isYou === true };
}

export function describeWhoIsUp(seat: Seat): string {
  return seat.isYou ? seatsWords.yourTurn() : seatsWords.turnOf({ name: shownName(seat) });
}

export function describeTurnOver(seat: Seat): string {
  return seat.isYou ? seatsWords.yourTurnIsOver() : seatsWords.turnIsOver({ name: shownName(seat) });
}

export function areSameSeats(a: readonly Seat[], b: readonly Seat[]): boolean {
  return (
    a.length === b.length &&
    a.every(({ kind, name }, at) => kind === b[at]?.kind && isSameName(name, b[at]?.name ?? ""))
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
