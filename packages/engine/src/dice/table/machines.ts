import { Random } from "../../core/random.ts";
import type { BoxMove } from "../game.ts";
import type { DiceStory } from "../ranking.ts";
import type { TableView } from "./game.ts";
import { placeOfBox } from "./scores.ts";

/** The box in play, and what its seat plays for. */
export function storyOfTable(view: TableView): DiceStory {
  const { rules, turns, roll, ending } = view.box;
  return { rules, turns, roll, ending, aim: placeOfBox(view).aim };
}

/** Any legal move. It is drawn from the rolls so far, so the same dice always give the same match. */
export function noviceMove({ played, box }: TableView): BoxMove {
  const random = new Random(JSON.stringify([played.length, played.at(-1)?.turns, box.turns, box.roll]));
  if (box.roll === null)
    return { kind: "throw", dice: box.choosingDice && random.integer(1, 2) === 1 ? 1 : 2 };
  return { kind: "remove", tiles: random.sample(box.removals, 1)[0] ?? [] };
}
