import { twistsWords } from "../../words/twists.ts";
import type { Twist } from "./twists.ts";

/** A twist or a pair as messages select it, such as "mirrors_embers". */
type TwistKind = Parameters<typeof twistsWords.kind>[0]["kind"];

export function kindOfTwists(twists: readonly Twist[]): TwistKind {
  return twists.join("_") as TwistKind;
}

/** Such as "Mirrors and embers". */
export function nameTwists(twists: readonly Twist[]): string {
  return twistsWords.kind({ kind: kindOfTwists(twists) });
}
