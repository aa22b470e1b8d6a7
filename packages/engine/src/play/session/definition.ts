import type { GameTypes } from "../../core/game.ts";
import type { GameDefinition } from "../../saves/definition.ts";
import type { Dealer } from "./dealer.ts";
import type { Job } from "./jobs.ts";

/** An entry in the list of games: what saves need to know about it, and how it is dealt. */
export interface PlayDefinition<Types extends GameTypes = GameTypes, Name extends string = string>
  extends GameDefinition<Types, Name> {
  readonly dealer: Dealer<Types, object>;
  /** The work that gives a finished game its par, if it has one. */
  parJob?(view: Types["view"]): { readonly job: Job<"par">; readonly isQuick: boolean } | null;
}
