import type { Result } from "../../../core/result.ts";
import { ok } from "../../../core/result.ts";
import type { Flight, Shot } from "../../../fireball/flight.ts";
import { fly } from "../../../fireball/flight.ts";
import type { FireballTypes } from "../../../fireball/game.ts";
import type { Cannon } from "../../../fireball/geometry.ts";
import { knownShot } from "../../../fireball/shots.ts";
import type { GameStore } from "../../session/store.ts";

/** What a screen shows for a fired cannon. */
export interface Fired {
  readonly shot: Shot;
  /** Null while the posts are hidden. */
  readonly flight: Flight | null;
  readonly isRepeat: boolean;
}

/** Fires a cannon. Once the game is over, any cannon shows its path for free. */
export function shoot(store: GameStore<FireballTypes>, cannon: Cannon): Result<Fired> {
  const isRepeat = knownShot(store.view.shots, cannon) !== null;
  const played = store.view.isOver ? ok(store.view) : store.play({ kind: "fire", cannon });
  if (!played.ok) return played;
  const { revealed, shots } = played.value;
  const flight = revealed && fly(revealed, cannon);
  const shot = flight ?? knownShot(shots, cannon);
  if (shot === null) throw new Error(`${cannon} was fired and left no shot.`);
  return ok({ shot, flight, isRepeat });
}
