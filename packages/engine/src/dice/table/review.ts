// Each person's choices, judged by the chance of winning the round.

import { subjectOf } from "../../core/seats.ts";
import { tableReviewWords } from "../../words/table-review.ts";
import { Board } from "../board.ts";
import type { Roll } from "../dice.ts";
import type { BoxMove, DiceMove } from "../game.ts";
import { sameTiles } from "../moves.ts";
import { oddsFor } from "../odds.ts";
import { describeProspects, extraPoints, shownFigure, throwsOneDie, tilesIn } from "../odds-wording.ts";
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
          title: tableReviewWords.title({
            round: round + 1,
            ...subjectOf(player),
            score: `${scoreOfBox(box)}`,
          }),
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
  if (shownFigure(best) !== shownFigure(made))
    return tableReviewWords.chanceFell({ best: describeProspects(best), made: describeProspects(made) });
  const points = extraPoints(best, made);
  return points === null ? null : tableReviewWords.costPoints({ points });
}

function mistakesIn(position: DicePosition): string[] {
  const judge = (count: number, roll: Roll | null, move: BoxMove): string[] => {
    const moves = rankDiceMoves({ ...position, turns: position.turns.slice(0, count), roll });
    const [best] = moves;
    const made = moves.find((each) => isSameMove(each.move, move));
    const loss = best && made && describeLoss(best, made);
    if (!loss) return [];
    const number = count + 1;
    const better =
      roll === null
        ? tableReviewWords.betterThrow({ number, isOneDie: throwsOneDie(best.move) })
        : tableReviewWords.betterRemoval({
            number,
            diceList: roll,
            bestList: tilesIn(best.move),
            madeList: tilesIn(move),
          });
    return [`${better} ${loss}`];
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

function describeAim({ rules, aim }: DicePosition): string {
  const chance = describeProspects(oddsFor(rules, aim).beforeRoll(Board.full(rules.tileCount)));
  if (aim?.beat === undefined) return tableReviewWords.chanceOfRound({ chance });
  return tableReviewWords.chanceAgainst({ score: `${aim.beat}`, chance });
}

export function reviewTable(boxes: BoxesToReview): BoxReview[] {
  return boxes.map(({ title, position }) => {
    const mistakes = mistakesIn(position);
    return {
      title,
      lines: [describeAim(position), ...(mistakes.length > 0 ? mistakes : [tableReviewWords.noMistakes()])],
    };
  });
}
