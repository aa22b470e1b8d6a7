// For a terminal that does not speak UTF-8. Each sign has a stand-in of the same width, so nothing moves.
import { currentLanguage } from "@tinderbox/engine/play";
import stringWidth from "string-width";

/** Splits text into signs as a reader sees them: a letter with its accents, or a whole emoji. */
const SEGMENTER = new Intl.Segmenter();

const STAND_INS: Readonly<Record<string, string>> = {
  "-": "─╴╶–▁",
  "=": "━╸╺═",
  "|": "│╵╷┃╹╻▏║",
  "+": "╭╮╰╯├┤┬┴┼┏┓┗┛┣┫┳┻╋╚╔╠╝╩╗╣╦╬",
  "#": "█▎▍▋▊▉◉■",
  ".": "·…",
  x: "×",
  X: "✗",
  y: "✓",
  "@": "●♥",
  O: "○",
  o: "◌",
  b: "↺",
  "*": "✱✹★",
  "<": "←◄◂«",
  ">": "→►▸»",
  "^": "↑▲▴",
  v: "↓▼▾",
  "/": "╱",
  "\\": "╲",
  ":": "░•",
};

const BY_SIGN = new Map(
  Object.entries(STAND_INS).flatMap(([standIn, signs]) => [...signs].map((sign) => [sign, standIn] as const)),
);

/** A letter loses its accent, and anything else without a stand-in becomes a "?" for each of its columns. */
function standInFor(sign: string): string {
  // Only --lang brings another language here, and it would be unreadable without its letters.
  if (currentLanguage() !== "en") return BY_SIGN.get(sign) ?? sign;
  return (
    BY_SIGN.get(sign) ?? (/^\p{ASCII}/u.exec(sign.normalize("NFD"))?.[0] ?? "").padEnd(stringWidth(sign), "?")
  );
}

export function toAscii(text: string): string {
  return text.replace(/[ -~]?\P{ASCII}+/gu, (run) =>
    Array.from(SEGMENTER.segment(run), ({ segment }) => standInFor(segment)).join(""),
  );
}
