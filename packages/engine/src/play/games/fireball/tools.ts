import { saidOnce } from "../../../core/words.ts";
import type { Cannon } from "../../../fireball/geometry.ts";
import type { Mark } from "../../../fireball/state.ts";
import { boardPlayWords } from "../../../words/board-play.ts";
import type { SceneCannon, SceneCell } from "./board-scene.ts";

/** The mark that a tap stands for. Where a hint says to fire or mark it does that, whatever `tool` is in hand. */
export function markOfTap(piece: SceneCell | SceneCannon, tool: Mark): Mark {
  if ("cell" in piece) return piece.advice ?? tool;
  return piece.isAdvised ? "post" : tool;
}

/** What pointing at a cannon does while each kind of mark is in hand. */
export const CANNON_ACTIONS = { post: "fire", maybe: "try", empty: "lane" } as const satisfies Record<
  Mark,
  string
>;

/** What each tool does, in a line. */
export const TOOL_TIPS = {
  get maybe(): string {
    return boardPlayWords.maybeTip();
  },
  get empty(): string {
    return boardPlayWords.emptyTip();
  },
  get hint(): string {
    return boardPlayWords.hintTip();
  },
};

/** A cannon's name for a screen reader, which says what choosing it does with each mark in hand. */
export const labelsOfCannon: (cannon: Cannon) => Record<Mark, string> = saidOnce((cannon) => ({
  post: boardPlayWords.fireCannon({ cannon }),
  maybe: boardPlayWords.tryCannon({ cannon }),
  empty: boardPlayWords.emptyLane({ cannon }),
}));

/** The same where there are no cannons, and a lane can only be tried on the marks. */
export function labelsOfLane(cannon: Cannon): Record<Mark, string> {
  const labels = labelsOfCannon(cannon);
  return { ...labels, post: labels.maybe };
}
