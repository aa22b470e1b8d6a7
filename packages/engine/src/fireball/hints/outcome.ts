import { isExit, type Shot } from "../flight.ts";
import type { Cannon } from "../geometry.ts";

/** A result that is in plain sight, as the values of a message. Only the case "other" names the exit. */
export function outcomeOf({ cannon, result }: Shot): {
  result: "hit" | "back" | "other";
  exitCannon: Cannon;
} {
  return isExit(result)
    ? { result: "other", exitCannon: result }
    : { result: result as "back" | "hit", exitCannon: cannon };
}

/** Only what is told of where the ball ended. */
export function endOnly({ ember, turns, ...shot }: Shot): Shot {
  return shot;
}
