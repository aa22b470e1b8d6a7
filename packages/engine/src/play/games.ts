import type { DiceMatch } from "./games/dice/definition.ts";
import { DICE } from "./games/dice/definition.ts";
import { DUEL, type DuelMatch } from "./games/duel/definition.ts";
import type { FireballMatch } from "./games/fireball/definition.ts";
import { FIREBALL } from "./games/fireball/definition.ts";
import { RIDDLE } from "./games/riddle/definition.ts";
import type { TableMatch } from "./games/table/definition.ts";
import { TABLE } from "./games/table/definition.ts";
import { TWIST } from "./games/twist/definition.ts";
import type { PlayDefinition } from "./session/definition.ts";

/** Every game. Share codes hold a game's place in this list, so add new ones at the end. */
export const GAMES: readonly PlayDefinition[] = [FIREBALL, DICE, RIDDLE, TABLE, DUEL, TWIST];

/** A match of any game in the list. */
export type AnyMatch = FireballMatch | DiceMatch | TableMatch | DuelMatch;
