// What the steps of a proof say. A post is "new" if it is neither settled nor supposed by a what-if.

import type { Message } from "../../core/words.ts";
import { proofsMessages } from "../../words/proofs.ts";
import type { Shot, ShotResult } from "../flight.ts";
import type { Cell } from "../geometry.ts";
import { type Claim, howItEnded } from "../pictures/page.ts";
import { outcomeOf } from "../shots.ts";
import { nameCells, nameSubject } from "./cell-names.ts";
import type { ShotBall } from "./follow-ball.ts";
import type { Settled } from "./knowledge.ts";

/** A message that names places, such as "row 2", keeps the cells that they stand for. */
function withCells({ id, values }: Message, cells: readonly Cell[]): Message {
  return { id, values: { ...values, cells } };
}

/** What a step shows: its posts if it has any, and otherwise its empty cells. */
export function conclusion(size: number, { posts, empties }: Settled): Claim {
  const count = posts.length;
  if (count > 0)
    return {
      naming: proofsMessages.holdPosts({ count, posts }),
      names: count,
      settles: { posts, empties: [] },
    };
  const subject = nameSubject(size, empties);
  const naming = withCells(proofsMessages.areEmpty(subject), empties);
  const pointing = empties.length > 1 ? proofsMessages.areEmptyShown() : naming;
  return { naming, pointing, names: subject.placeList.length, settles: { posts, empties } };
}

export function ballToFollow({ shot, from }: Pick<ShotBall, "shot" | "from">): Claim {
  if (from === shot.cannon) return howItEnded(shot);
  return {
    naming: proofsMessages.traceBack({ cannon: shot.cannon, exitCannon: from }),
    pointing: proofsMessages.traceBackShown({ exitCannon: from }),
  };
}

/** So few cells are named even in the brief voice. */
const FEW_CELLS = 2;

/** The first new post that the ball meets is on none of these cells. */
export function notFirst(size: number, cells: readonly Cell[], isLastPost: boolean): Claim {
  const [count, placeChoices] = [cells.length, nameCells(size, cells)];
  return {
    naming: withCells(proofsMessages.notFirst({ placeChoices, isLastPost }), cells),
    pointing: proofsMessages.notFirstShown({ count, isLastPost }),
    brief:
      count > FEW_CELLS
        ? proofsMessages.notFirstBriefly({ count })
        : withCells(proofsMessages.notFirst({ placeChoices, isLastPost: false }), cells),
    names: placeChoices.length,
  };
}

/** After the post that is tried first, the next is on none of these cells. */
export function notNext(size: number, cells: readonly Cell[]): Claim {
  const [count, placeChoices] = [cells.length, nameCells(size, cells)];
  const naming = withCells(proofsMessages.notNext({ placeChoices }), cells);
  return { naming, pointing: proofsMessages.notNextShown({ count }) };
}

export function wouldSpoil(isLastPost: boolean): Claim {
  const brief = proofsMessages.wouldSpoil({ isLastPost: false });
  return { naming: proofsMessages.wouldSpoil({ isLastPost }), brief };
}

export function routesNeed({ posts, empties }: Settled): Claim {
  const values = { count: posts.length || empties.length };
  return posts.length > 0
    ? {
        naming: proofsMessages.routesNeedPosts(values),
        pointing: proofsMessages.routesNeedPostsShown(values),
      }
    : {
        naming: proofsMessages.routesNeedEmpty(values),
        pointing: proofsMessages.routesNeedEmptyShown(values),
      };
}

/** What a shot needs, given what is supposed. */
export function forces(size: number, { cannon }: Shot, { posts, empties: cells }: Settled): Claim {
  const placeList = nameCells(size, cells);
  const [ofPosts, ofEmpties] = [
    { count: posts.length, posts },
    { count: cells.length, cells },
  ];
  const names = posts.length + placeList.length;
  if (posts.length === 0) {
    const naming = withCells(proofsMessages.needsEmpty({ cannon, placeList }), cells);
    return { naming, pointing: proofsMessages.needsEmptyShown(ofEmpties), names };
  }
  const naming = [proofsMessages.needsPosts({ ...ofPosts, cannon })];
  const pointing = [proofsMessages.needsPostsShown(ofPosts)];
  if (cells.length > 0) {
    naming.push(withCells(proofsMessages.alsoNeedsEmpty({ placeList }), cells));
    pointing.push(proofsMessages.alsoNeedsEmptyShown(ofEmpties));
  }
  return { naming, pointing, names };
}

/** Through just the posts that are drawn, the ball would have this other result. */
export function strays({ shot, from }: ShotBall, result: ShotResult): Claim {
  const values = { cannon: shot.cannon, ...outcomeOf({ cannon: shot.cannon, result }) };
  if (from !== shot.cannon)
    return { naming: proofsMessages.wouldMiss(values), pointing: proofsMessages.wouldMissShown(values) };
  const really = proofsMessages.reallyEnded(outcomeOf(shot));
  return {
    naming: [proofsMessages.wouldEnd(values), really],
    pointing: [proofsMessages.wouldEndShown(values), really],
  };
}

/** `tried` is where one more post was tried. */
export function noFix({ length: count }: readonly Cell[]): Claim {
  return {
    naming: proofsMessages.noFix(),
    ...(count > 0 && { pointing: proofsMessages.noFixShown({ count }) }),
  };
}
