import type { Match } from "./match.ts";

/** The hints that were open when their screens were left, by position. They hold no words, so they suit any language. */
export type KeptHints = Map<string, unknown>;

/** Opens the hint that was left open at this position. Returns how to keep the one that is open by then. */
export function keepingHint<Place>(
  kept: KeptHints,
  match: Pick<Match, "position">,
  placeNow: () => Place | null,
  reopen: (place: Place) => void,
): () => void {
  if (kept.has(match.position)) reopen(kept.get(match.position) as Place);
  kept.delete(match.position);
  return () => {
    const place = placeNow();
    if (place !== null) kept.set(match.position, place);
  };
}
