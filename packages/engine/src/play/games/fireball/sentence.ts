// The coach's words beside a board, where a ball goes by its sign.

import type { Piece } from "../../../core/words.ts";
import type { Cannon } from "../../../fireball/geometry.ts";
import type { Marker } from "../../../fireball/shots.ts";
import type { BoardScene, SceneCannon } from "./board-scene.ts";

export interface SentencePart {
  readonly text: string;
  /** A name must not break across lines. */
  readonly isName: boolean;
  /** The sign that stands on a named cannon. It is drawn in place of the name. */
  readonly marker: Marker | null;
  /** Whether the sign alone would not say which is meant, so that the name must follow it. */
  readonly isSignShared: boolean;
}

export function sentenceOn(
  { cannons }: BoardScene,
  { text, pieces = [{ text }] }: { readonly text: string; readonly pieces?: readonly Piece[] | undefined },
): SentencePart[] {
  const inView = [...cannons.values()].filter(({ recedes }) => !recedes);
  return pieces.map(({ text, cannon, cell }) => {
    const { marker = null, result } = cannons.get(cannon as Cannon) ?? {};
    const isAlike = (other: SceneCannon): boolean =>
      other.cannon !== cannon && JSON.stringify(other.marker) === JSON.stringify(marker);
    // Words that pair two loose ends would say nothing with the pair's sign alone.
    const isTangled = result === "out" && marker?.kind !== "counted";
    const isSignShared = marker !== null && (isTangled || inView.some(isAlike));
    return { text, isName: (cannon ?? cell) !== undefined, marker, isSignShared };
  });
}
