// A duel as lines of text. None starts with a name, so that only the result starts with "Winner" or "Draw".

import type { CommonEvent, DuelEvent, DuelScene, DuelSide, OverScene } from "@tinderbox/engine/play";
import { punctuationWords } from "@tinderbox/engine/play";
import { TYPED } from "../typed.ts";
import { plainWords } from "../words/plain.ts";
import { plainFireballWords } from "../words/plain-fireball.ts";
import { boardKey, drawScene } from "./board.ts";
import { ascii } from "./converse.ts";
import { positionLines, present } from "./fireball-lines.ts";

function sideLines({ board, text }: DuelSide): string[] {
  return [text, ...drawScene(board)];
}

function endLines({ sides, tally, contest, verdict }: OverScene): string[] {
  return present([...sides.flatMap(sideLines), tally, ...(contest?.lines ?? []), verdict]);
}

export function boardLines(scene: DuelScene): string[] {
  if (scene.phase === "racing")
    return [
      ...positionLines(scene.play),
      punctuationWords.sentence({ text: scene.own.answersText }),
      boardKey(),
    ];
  if (scene.phase === "hiding") return [scene.typedHelp];
  return scene.phase === "over" ? [...scene.sides.flatMap(sideLines), boardKey()] : [];
}

export function otherLines(scene: DuelScene): string[] {
  if (scene.phase !== "racing") return boardLines(scene);
  return [...sideLines(scene.other), ...scene.other.shots.map(({ text }) => ascii(text)), boardKey()];
}

/** `turnText` is null unless a person is to play. */
export function openingLines(scene: DuelScene, turnText: string | null): string[] {
  const { introduction, isResumed, tally } = scene;
  if (scene.phase === "over") return [introduction, ...endLines(scene)];
  const isPlayed = scene.phase === "racing" && !scene.own.isComputer;
  return present([
    scene.phase === "hiding" || isPlayed ? `${introduction} ${plainWords.typeHelp(TYPED)}` : introduction,
    isResumed ? plainFireballWords.duelResumed() : tally,
    ...(scene.contest?.lines ?? []),
    ...(isPlayed ? positionLines(scene.play) : []),
    turnText,
    ...(scene.phase === "hiding" ? [scene.typedHelp, scene.typedDraft] : []),
  ]);
}

export function duelLines(event: DuelEvent | CommonEvent, scene: DuelScene): string[] {
  switch (event.kind) {
    case "marked":
      if (scene.phase === "hiding")
        return [punctuationWords.sentence({ text: scene.typedCount }), scene.typedHelp];
      return scene.phase === "racing" ? [scene.play.words.marks] : [];
    case "tried":
      return [plainFireballWords.tried({ result: ascii(event.text) })];
    case "hidden":
      return scene.phase === "racing"
        ? [event.text, plainFireballWords.firstDuelMoves({ ...TYPED, lane: "left-2" })]
        : [event.text];
    case "turn":
      if (scene.phase === "hiding") return present([event.text, scene.typedHelp, scene.typedDraft]);
      // The prompt says whose turn it is.
      return scene.phase === "racing" && scene.isLastTurn ? [event.text] : [];
    case "ended":
      return scene.phase === "over" ? endLines(scene) : [];
    // The refusal names the twin, and a drawing would show the chosen cells too.
    case "twin":
      return scene.phase === "hiding" && scene.offer !== null ? [scene.typedHelp] : [];
    case "next":
      return [];
    default:
      return ["text" in event ? ascii(event.text) : event.speech];
  }
}
