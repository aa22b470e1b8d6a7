// Each person's choices, judged by what their seat was playing for.

import { listOf } from "../../core/phrases.ts";
import { Board } from "../board.ts";
import type { Roll } from "../dice.ts";
import type { BoxMove, DiceMove } from "../game.ts";
import { sameTiles } from "../moves.ts";
import { oddsFor } from "../odds.ts";
import { describeDiceMove, describeExtraPoints, describeProspects, shownFigure } from "../odds-wording.ts";
import type { DicePosition, MoveOdds } from "../ranking.ts";
import { rankDiceMoves } from "../ranking.ts";
import type { TableView } from "./game.ts";
import { placeOfBox, scoreOfBox } from "./scores.ts";

export interface BoxReview {
  readonly title: string;
  readonly lines: readonly string[];
}

/** A table without its boards, whose methods would not survive the trip to a worker. */
export type BoxesToReview = readonly { readonly title: string; readonly position: DicePosition }[];

export function boxesToReview(view: TableView): BoxesToReview {
  return view.played.flatMap((box, at) => {
    const { round, seat, aim } = placeOfBox(view, at);
    const { rules, turns, roll, ending } = box;
    const player = view.seats[seat];
    return player?.kind === "person"
      ? {
          title: `Round ${round + 1}: ${player.name} scored ${scoreOfBox(box)}`,
          position: { rules, turns, roll, ending, aim },
        }
      : [];
  });
}

function isSameMove(a: DiceMove, b: BoxMove): boolean {
  if (b.kind === "throw") return a.kind === "throw" && a.dice === b.dice;
  return a.kind === "remove" && sameTiles(a.tiles, b.tiles);
}

/** What a move cost beside the best one. Points count even when the round is settled, since the total breaks a tie. */
function describeLoss(best: MoveOdds, made: MoveOdds): string | null {
  if (best.winChance !== undefined && shownFigure(best) !== shownFigure(made))
    return `The chance of winning the round fell from ${describeProspects(best)} to ${describeProspects(made)}.`;
  const extra = describeExtraPoints(best, made);
  return extra && `On average that choice means ${extra}, and every point counts in the total.`;
}

function mistakesIn(position: DicePosition): string[] {
  const judge = (count: number, roll: Roll | null, move: BoxMove): string[] => {
    const moves = rankDiceMoves({ ...position, turns: position.turns.slice(0, count), roll });
    const [best] = moves;
    const made = moves.find((each) => isSameMove(each.move, move));
    const loss = best && made && describeLoss(best, made);
    if (!loss) return [];
    const when = roll === null ? `For throw ${count + 1}` : `Throw ${count + 1} was ${listOf(roll)}, and`;
    return [
      `${when} it was better to ${describeDiceMove(best.move)} than to ${describeDiceMove(move)}. ${loss}`,
    ];
  };
  return [
    ...position.turns.flatMap(({ roll, tiles }, at) => [
      ...judge(at, null, { kind: "throw", dice: roll.length }),
      ...judge(at, roll, { kind: "remove", tiles }),
    ]),
    ...(position.roll === null
      ? []
      : judge(position.turns.length, null, { kind: "throw", dice: position.roll.length })),
  ];
}

export function reviewTable(boxes: BoxesToReview): BoxReview[] {
  return boxes.map(({ title, position }) => {
    const { rules, aim } = position;
    const start = oddsFor(rules, aim).beforeRoll(Board.full(rules.tileCount));
    const goal =
      aim === undefined
        ? `The aim was a low score. Good play scores about ${Math.round(start.expectedScore)}.`
        : `The chance of ${aim.kind === "beat" ? `${aim.score === 0 ? "winning against" : "beating"} ${aim.score}` : "winning the round"} began at ${describeProspects(start)}.`;
    const mistakes = mistakesIn(position);
    return {
      title,
      lines: [
        goal,
        ...(mistakes.length > 0 ? mistakes : ["Every choice was a good one. The rest was luck."]),
      ],
    };
  });
}
