import type { Result } from "../../../core/result.ts";
import { ok } from "../../../core/result.ts";
import type { Flight, Shot } from "../../../fireball/flight.ts";
import { fly, isExit, routeOf } from "../../../fireball/flight.ts";
import type { FireballTypes } from "../../../fireball/game.ts";
import type { Cannon, Point } from "../../../fireball/geometry.ts";
import { knownShot } from "../../../fireball/shots.ts";
import { describeFlight, describeShot } from "../../../fireball/wording.ts";
import type { GameStore } from "../../session/store.ts";

/** What a screen shows for a fired cannon. */
export interface Fired {
  readonly shot: Shot;
  /** Null while the posts are hidden. */
  readonly flight: Flight | null;
  readonly route: readonly Point[] | null;
  /** Where it came out, unless it came back or was absorbed. */
  readonly exit: Cannon | null;
  readonly isRepeat: boolean;
  /** Such as "left-3 → top-B", and the same with the cells on its way where those are known. */
  readonly text: string;
  readonly fullText: string;
}

export function firedOf(size: number, shot: Shot, flight: Flight | null, isRepeat = false): Fired {
  const text = describeShot(shot);
  return {
    shot,
    flight,
    route: flight && routeOf(size, flight),
    exit: isExit(shot.result) ? shot.result : null,
    isRepeat,
    text,
    fullText: flight ? describeFlight(flight) : text,
  };
}

/** Fires a cannon. Once the game is over, any cannon shows its path for free. */
export function shoot(store: GameStore<FireballTypes>, cannon: Cannon): Result<Fired> {
  const isRepeat = knownShot(store.view.shots, cannon) !== null;
  const played = store.view.isOver ? ok(store.view) : store.play({ kind: "fire", cannon });
  if (!played.ok) return played;
  const { size, revealed, shots } = played.value;
  const flight = revealed && fly(revealed, cannon);
  const shot = flight ?? knownShot(shots, cannon);
  if (shot === null) throw new Error(`${cannon} was fired and left no shot.`);
  return ok(firedOf(size, shot, flight, isRepeat));
}
