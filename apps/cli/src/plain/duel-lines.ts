// A duel as lines of text. None starts with a name, so that only the result starts with "Winner" or "Draw".

import type { CommonEvent, DuelEvent, DuelScene, DuelSide, OverScene } from "@tinderbox/engine/play";
import { BOARD_KEY, drawScene } from "./board.ts";
import { ascii } from "./converse.ts";
import { positionLines, present } from "./fireball-lines.ts";

const FIRST_MOVES =
  "Fire a cannon, as in fire left-2. To answer, mark the cells and type check. Type board for your board, and other for the other side's.";

function sideLines({ board, text }: DuelSide): string[] {
  return [text, ...drawScene(board)];
}

function endLines({ sides, tally, contest, verdict }: OverScene): string[] {
  return present([...sides.flatMap(sideLines), tally, ...(contest?.lines ?? []), verdict]);
}

export function boardLines(scene: DuelScene): string[] {
  if (scene.phase === "racing") return [...positionLines(scene.play), `${scene.own.answersText}.`, BOARD_KEY];
  if (scene.phase === "hiding") return [scene.typedHelp];
  return scene.phase === "over" ? [...scene.sides.flatMap(sideLines), BOARD_KEY] : [];
}

export function otherLines(scene: DuelScene): string[] {
  if (scene.phase !== "racing") return boardLines(scene);
  return [...sideLines(scene.other), ...scene.other.shots.map(({ text }) => ascii(text)), BOARD_KEY];
}

/** `turnText` is null unless a person is to play. */
export function openingLines(scene: DuelScene, turnText: string | null): string[] {
  const { introduction, isResumed, tally } = scene;
  if (scene.phase === "over") return [introduction, ...endLines(scene)];
  const isPlayed = scene.phase === "racing" && !scene.own.isComputer;
  return present([
    scene.phase === "hiding" || isPlayed ? `${introduction} Type help for more.` : introduction,
    isResumed ? "This duel is as you left it." : tally,
    ...(scene.contest?.lines ?? []),
    ...(isPlayed ? positionLines(scene.play) : []),
    turnText,
    scene.phase === "hiding" ? scene.typedHelp : null,
  ]);
}

export function duelLines(event: DuelEvent | CommonEvent, scene: DuelScene): string[] {
  switch (event.kind) {
    case "marked":
      if (scene.phase === "hiding") return [`${scene.typedCount}.`, scene.typedHelp];
      return scene.phase === "racing" ? [scene.play.words.marks] : [];
    case "tried":
      return [`Not fired. Through your marks: ${ascii(event.text)}`];
    case "hidden":
      return scene.phase === "racing" ? [event.text, FIRST_MOVES] : [event.text];
    case "turn":
      if (scene.phase === "hiding") return [event.text, scene.typedHelp];
      // The prompt says whose turn it is.
      return scene.phase === "racing" && scene.isLastTurn ? [event.text] : [];
    case "ended":
      return scene.phase === "over" ? endLines(scene) : [];
    // The refusal names the twin, and a drawing would show the chosen cells too.
    case "twin":
    case "next":
      return [];
    default:
      return ["text" in event ? ascii(event.text) : event.speech];
  }
}
