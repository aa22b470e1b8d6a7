import { proofsWords } from "../../words/proofs.ts";
import type { Argument } from "./argument.ts";
import { sweptAgainIn } from "./argument.ts";

/** Each way of settling a cell, by the name that a player learns it by. */
export const TECHNIQUES = {
  "follow-the-ball": proofsWords.followTheBall,
  "wrong-turn": proofsWords.wrongTurn,
  "only-turn": proofsWords.onlyTurn,
  "only-stop": proofsWords.onlyStop,
  "last-post": proofsWords.lastPost,
  "either-way": proofsWords.eitherWay,
  "last-cells": proofsWords.lastCells,
  "two-turns": proofsWords.twoTurns,
  "what-if": proofsWords.whatIf,
  chain: proofsWords.chain,
} as const;

export type Technique = keyof typeof TECHNIQUES;

/** The technique of a step that follows one ball. */
export function techniqueOf(argument: Argument): Technique {
  const { ball, facts, isDirect, ruledOut } = argument;
  if (sweptAgainIn(argument).length > 0) return "two-turns";
  if (!isDirect) return "either-way";
  if (ruledOut.some(({ usesCount }) => usesCount)) return "last-post";
  if (facts.some(({ hasPost }) => hasPost)) return typeof ball.end === "number" ? "only-turn" : "only-stop";
  return ruledOut.every(({ verdict }) => verdict === "stopped") ? "follow-the-ball" : "wrong-turn";
}
