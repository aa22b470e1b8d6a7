// Whether the player's marks explain a shot.

import type { Field, Shot } from "../../../fireball/flight.ts";
import { fits, fly, missOf, turnsAtPosts } from "../../../fireball/flight.ts";
import type { Cell } from "../../../fireball/geometry.ts";
import { ballsIn, outcomeOf } from "../../../fireball/shots.ts";
import { boardPlayWords } from "../../../words/board-play.ts";

/** A shot is `unexplained` while no mark is in its way, and `contradicted` once marks send it wrong. */
export type Fit = "explained" | "unexplained" | "contradicted";

/** The player's marks. */
export interface Supposed extends Field {
  /** The cells that are known or marked to be empty. It is left out once every post is marked, as all others are empty then. */
  readonly cleared?: readonly Cell[];
}

export function fitOf(supposed: Supposed, shot: Shot): Fit {
  const isFit = fits(supposed, shot);
  if (isFit && shot.among === undefined) return "explained";
  const flight = fly(supposed, shot.cannon);
  const straight = fly({ ...supposed, posts: [] }, shot.cannon);
  const meetsNoMark = flight.result === straight.result && flight.path.join() === straight.path.join();
  if (!isFit) return meetsNoMark ? "unexplained" : "contradicted";
  // Two loose ends are no pair just because they face each other.
  const isJoined = !meetsNoMark || flight.path.every((cell) => supposed.cleared?.includes(cell) ?? true);
  return isJoined ? "explained" : "unexplained";
}

export function explained(supposed: Supposed, shots: readonly Shot[]): Shot[] {
  return shots.filter((shot) => fitOf(supposed, shot) === "explained");
}

export function unexplained(supposed: Field, shots: readonly Shot[]): Shot[] {
  return shots.filter((shot) => fitOf(supposed, shot) === "unexplained");
}

export function countExplained(
  supposed: Field,
  shots: readonly Shot[],
): { explained: number; shots: number } {
  return { explained: ballsIn(explained(supposed, shots)), shots: ballsIn(shots) };
}

/** What a ball's way through the marks misses of a twist's clue. Null if it misses nothing, or an end that is told. */
export function describeMiss(supposed: Field, shot: Shot): string | null {
  const { cannon, result, ember, turns = 0 } = shot;
  const [flight, miss] = [fly(supposed, cannon), missOf(supposed, shot)];
  if (miss === "end")
    return result === "out"
      ? boardPlayWords.missedExit({
          cannon,
          isBack: flight.result === "back",
          exitCannon: outcomeOf(flight).exitCannon,
        })
      : null;
  if (miss === "turns")
    return boardPlayWords.missedTurns({ cannon, turns, marked: turnsAtPosts(supposed, flight) });
  return miss === "ember" && ember ? boardPlayWords.missedEmber({ cannon, cell: ember }) : null;
}

/** What to say of the real ball, after its cannon has been tried on the marks. */
export function describeRealBall(supposed: Field, shot: Shot): string {
  const miss = describeMiss(supposed, shot);
  return (
    miss ?? (shot.result === "out" ? boardPlayWords.clueFits() : boardPlayWords.realBall(outcomeOf(shot)))
  );
}
