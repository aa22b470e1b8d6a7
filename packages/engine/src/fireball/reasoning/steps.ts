// From deductions to steps: working back from some posts, and keeping only what they rest on.

import { proofsMessages } from "../../words/proofs.ts";
import type { Shot } from "../flight.ts";
import { messagesIn, type Panel } from "../pictures/page.ts";
import { pictureOf, sayAll } from "../pictures/picture.ts";
import type { Argument } from "./argument.ts";
import { argumentFor } from "./argument.ts";
import { conclusion } from "./claims.ts";
import type { Deduction, Tier } from "./deduce.ts";
import type { Fact, PointIndex, Settled } from "./knowledge.ts";
import { EMPTY, POST, settledOf, UNKNOWN } from "./knowledge.ts";
import type { BoardShape } from "./panels.ts";
import { panelOfLink, panelsOfBall } from "./panels.ts";
import type { Technique } from "./techniques.ts";
import { techniqueOf } from "./techniques.ts";

/** Settles some cells in a way that a person can check. It follows from its shots, the number of posts and `uses`. */
export interface Step extends Settled {
  readonly technique: Technique;
  readonly tier: Tier;
  readonly shots: readonly Shot[];
  /** The cells, settled earlier, that it relies on. */
  readonly uses: Settled;
  readonly text: string;
  readonly board: BoardShape;
  /** What its pages are made from. */
  readonly panels: readonly Panel[];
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

/** One panel for each link. What the supposition leads to is drawn as supposed too. */
function panelsOfWhatIf({ deduction, facts, premises, arguments: chain }: Needed): Panel[] {
  const [{ index, hasPost }] = facts as [Fact];
  const opening = [
    conclusion(deduction.before.board.size, settledOf(facts)),
    { naming: hasPost ? proofsMessages.supposeEmpty() : proofsMessages.supposePost() },
  ];
  return chain.map((argument, at) => {
    const soFar = [{ index, hasPost: !hasPost }, ...chain.slice(0, at).flatMap((link) => link.facts)];
    const panel = panelOfLink(deduction.before.board, argument, settledOf(premises), settledOf(soFar));
    return at === 0 ? { ...panel, claims: [...opening, ...panel.claims] } : panel;
  });
}

function techniqueAndPanels(needed: Needed): [Technique, Panel[]] {
  const { deduction, facts, premises, arguments: chain } = needed;
  const [argument] = chain;
  if (argument === undefined) {
    const claims = [
      conclusion(deduction.before.board.size, settledOf(facts)),
      { naming: proofsMessages.mustGoSomewhere({ count: deduction.before.postsNeeded }) },
    ];
    const picture = pictureOf("", { known: settledOf(premises), found: settledOf(facts).posts });
    return ["last-cells", [{ claims, picture }]];
  }
  if (deduction.kind === "what-if") return [chain.length > 1 ? "chain" : "what-if", panelsOfWhatIf(needed)];
  return [techniqueOf(argument), panelsOfBall(deduction.before.board, argument)];
}

export function stepOf(needed: Needed): Step {
  const { deduction, facts, premises, arguments: chain } = needed;
  const { board } = deduction.before;
  const [technique, panels] = techniqueAndPanels(needed);
  return {
    technique,
    tier: deduction.tier,
    shots: [...new Set(chain.map(({ ball }) => ball.shot))],
    ...settledOf(facts),
    uses: settledOf(premises),
    text: sayAll(panels.flatMap(({ claims }) => messagesIn(claims, "naming"))),
    board,
    panels,
  };
}
