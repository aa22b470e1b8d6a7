// Japanese and Chinese have no spaces to break a line at.
import { closeGaps } from "@tinderbox/engine/play";
import { WIDE, widthOf } from "./width.ts";

const STARTS_NO_LINE =
  "[、。，．：；！？）」』】》〉”’…・ー々ぁぃぅぇぉっゃゅょァィゥェォッャュョ％),.:;!?%\\]]";
const ENDS_NO_LINE = "[（「『【《〈“‘(\\[]";
/** A word in katakana, a number with what it counts, and a cannon's side with its lane. */
const KEPT_WHOLE = "(?<=[ァ-ヺー])[ァ-ヺ]|(?<=\\d)\\S|(?<=[上下左右])[\\w-]";
const BREAKS = new RegExp(
  `(?:(?<= |${WIDE})|(?=${WIDE}))(?<!${ENDS_NO_LINE})(?! |${STARTS_NO_LINE}|${KEPT_WHOLE})`,
  "u",
);

function linesOfParagraph(text: string, width: number): string[] {
  const lines: string[] = [];
  let line = "";
  const pieces = text
    .split(BREAKS)
    .flatMap((piece) => (widthOf(piece.trimEnd()) > width ? [...piece] : piece));
  for (const piece of pieces) {
    if (line !== "" && widthOf((line + piece).trimEnd()) > width) {
      lines.push(line.trimEnd());
      line = "";
    }
    line += piece;
  }
  return [...lines, line.trimEnd()];
}

export function wrapWide(text: string, width: number): string {
  return closeGaps(text)
    .split("\n")
    .flatMap((paragraph) => linesOfParagraph(paragraph, width))
    .join("\n");
}
