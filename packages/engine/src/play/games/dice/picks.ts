import type { Result } from "../../../core/result.ts";
import { mapResult, ok } from "../../../core/result.ts";
import type { DiceView } from "../../../dice/box.ts";
import type { BoxMove } from "../../../dice/game.ts";
import type { Tiles } from "../../../dice/moves.ts";
import { isRemovable, pickTile } from "../../../dice/picking.ts";
import type { BoxAction } from "./scene.ts";

/** The tiles picked towards a move, which is played as soon as it is whole. */
export class Picks {
  tiles: Tiles = [];

  /** The move that the action comes to; null if it only changes the picks. */
  moveFor(view: DiceView, action: BoxAction): Result<BoxMove | null> {
    if (action.kind !== "pick" && action.kind !== "unpick") return ok(action);
    return mapResult(action.kind === "pick" ? pickTile(view, this.tiles, action.tile) : ok([]), (tiles) => {
      this.tiles = tiles;
      return isRemovable(view, tiles) ? { kind: "remove", tiles } : null;
    });
  }
}
