import type { Argument } from "./argument.ts";
import { sweptAgainIn } from "./argument.ts";

/** Each way of settling a cell, by the name that a player learns it by. */
export const TECHNIQUES = {
  "follow-the-ball": "Follow the ball",
  "wrong-turn": "Wrong turn",
  "only-turn": "Only turn",
  "only-stop": "Only stop",
  "last-post": "Last post",
  "either-way": "Either way",
  "last-cells": "Last cells",
  "two-turns": "Two turns",
  "what-if": "What if",
  chain: "Chain",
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
