import { isExit, type Shot } from "../../fireball/flight.ts";
import type { Cannon } from "../../fireball/geometry.ts";

/** How a shot ends, as the values of a message. The course has no rules under which a post absorbs a ball. */
export function endingOf({ cannon, result }: Shot): { cannon: Cannon; isBack: boolean; exitCannon: Cannon } {
  return { cannon, isBack: !isExit(result), exitCannon: isExit(result) ? result : cannon };
}
