// From deductions to steps: working back from some posts, and keeping only what they rest on.

import { counted } from "../../core/phrases.ts";
import type { Shot } from "../flight.ts";
import type { Picture } from "../pictures/picture.ts";
import { pictureOf } from "../pictures/picture.ts";
import type { Argument } from "./argument.ts";
import { argumentFor } from "./argument.ts";
import { joinPictures, picturesOf } from "./argument-pictures.ts";
import { describeSettled } from "./cell-names.ts";
import type { Deduction, Tier } from "./deduce.ts";
import type { Fact, PointIndex, Settled } from "./knowledge.ts";
import { EMPTY, POST, settledOf, UNKNOWN } from "./knowledge.ts";
import type { Technique } from "./techniques.ts";
import { techniqueOf } from "./techniques.ts";

const MOST_PICTURES = 6;

/** Settles some cells in a way that a person can check. It follows from its shots, the number of posts and `uses`. */
export interface Step extends Settled {
  readonly technique: Technique;
  readonly tier: Tier;
  readonly shots: readonly Shot[];
  /** The cells, settled earlier, that it relies on. */
  readonly uses: Settled;
  readonly text: string;
  /** Their captions, in order, make up the text. */
  readonly pictures: readonly Picture[];
}

/** A deduction, cut down to the facts that later ones need. */
export interface Needed {
  readonly deduction: Deduction;
  readonly facts: readonly Fact[];
  readonly premises: readonly Fact[];
  readonly arguments: readonly Argument[];
}

function cutDown(deduction: Deduction, wanted: ReadonlySet<PointIndex>): Needed {
  const { before, facts } = deduction;
  if (deduction.kind === "last-cells") {
    const premises = [...before.indexesWith(POST), ...before.indexesWith(EMPTY)].map((index) =>
      before.factAt(index),
    );
    return { deduction, facts, premises, arguments: [] };
  }
  if (deduction.kind === "ball") {
    const argument = argumentFor(deduction.reading, ({ index }) => wanted.has(index));
    return { deduction, facts: argument.facts, premises: argument.premises, arguments: [argument] };
  }
  const chain: Argument[] = [];
  const isUsed = ({ index }: Fact): boolean =>
    chain.some(({ premises }) => premises.some((premise) => premise.index === index));
  for (const reading of deduction.readings.toReversed()) {
    if (chain.length === 0 || reading.facts.some(isUsed)) chain.unshift(argumentFor(reading, isUsed));
  }
  const premises = chain
    .flatMap((argument) => argument.premises)
    .filter(({ index }) => before.cells[index] !== UNKNOWN);
  return { deduction, facts, premises, arguments: chain };
}

/** The deductions that lead to these cells, in order. */
export function neededFor(all: readonly Deduction[], goals: readonly PointIndex[]): Needed[] {
  const wanted = new Set(goals);
  const needed: Needed[] = [];
  for (const deduction of all.toReversed()) {
    if (!deduction.facts.some(({ index }) => wanted.has(index))) continue;
    const part = cutDown(deduction, wanted);
    needed.unshift(part);
    for (const { index } of part.premises) wanted.add(index);
  }
  return needed;
}

function withWords(picture: Picture, before: string, after: string): Picture {
  return { ...picture, caption: [before, picture.caption, after].filter(Boolean).join(" ") };
}

/** One picture for each link. What the supposition leads to is drawn as supposed too. */
function chainPictures({ deduction, facts, premises, arguments: chain }: Needed): Picture[] {
  const { board } = deduction.before;
  const supposition = facts.map(({ index, hasPost }) => ({ index, hasPost: !hasPost }));
  return chain.map((argument, at) => {
    const joined = joinPictures(picturesOf(board, argument));
    const soFar = settledOf([...supposition, ...chain.slice(0, at).flatMap((link) => link.facts)]);
    const supposed = { posts: [...soFar.posts, ...joined.supposed.posts], empties: soFar.empties };
    const opening = at === 0 ? `Suppose ${describeSettled(board.size, settledOf(supposition))}.` : "";
    const closing =
      at < chain.length - 1
        ? `Then ${describeSettled(board.size, settledOf(argument.facts))}.`
        : "Nothing could explain that shot.";
    return withWords({ ...joined, known: settledOf(premises), supposed }, opening, closing);
  });
}

function techniqueAndPictures(needed: Needed): [Technique, Picture[]] {
  const { deduction, premises, arguments: chain } = needed;
  const [argument] = chain;
  if (argument === undefined) {
    const left = counted(deduction.before.postsLeft, "post");
    return [
      "last-cells",
      [
        pictureOf(`Every other cell is settled, and ${left} must still go somewhere.`, {
          known: settledOf(premises),
        }),
      ],
    ];
  }
  if (deduction.kind === "what-if") return [chain.length > 1 ? "chain" : "what-if", chainPictures(needed)];
  const pictures = picturesOf(deduction.before.board, argument);
  const tooMany = Math.max(0, pictures.length - MOST_PICTURES);
  return [
    techniqueOf(argument),
    [joinPictures(pictures.slice(0, tooMany + 1)), ...pictures.slice(tooMany + 1)],
  ];
}

export function stepOf(needed: Needed): Step {
  const { deduction, facts, premises, arguments: chain } = needed;
  const settled = settledOf(facts);
  const [technique, drawn] = techniqueAndPictures(needed);
  const conclusion = `So ${describeSettled(deduction.before.board.size, settled)}.`;
  const pictures = drawn.map((picture, at) =>
    at === drawn.length - 1 ? withWords(picture, "", conclusion) : picture,
  );
  return {
    technique,
    tier: deduction.tier,
    shots: [...new Set(chain.map(({ ball }) => ball.shot))],
    ...settled,
    uses: settledOf(premises),
    text: pictures.map(({ caption }) => caption).join(" "),
    pictures,
  };
}
