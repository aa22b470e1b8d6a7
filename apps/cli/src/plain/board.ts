// Fireball boards in ASCII.

import type { BoardScene, Position, SceneCannon, SceneCell, Sign } from "@tinderbox/engine/play";
import {
  boardScene,
  type Cell,
  type Marker,
  percentOf,
  pieceAt,
  punctuationWords,
} from "@tinderbox/engine/play";
import { type BallSign, ballSignsOf, TWIST_SIGNS } from "../signs.ts";
import { plainFireballWords } from "../words/plain-fireball.ts";

const FACES: Readonly<Record<SceneCell["face"], string>> = {
  blank: ".",
  empty: "x",
  maybe: "?",
  post: "P",
  hidden: "O",
  found: "@",
  missed: "O",
  mistaken: "P",
  twin: "?",
};

export function boardKey(): string {
  const { post, maybe, empty, hidden, found } = FACES;
  return plainFireballWords.boardKey({
    post,
    maybeSign: maybe,
    emptySign: empty,
    hidden,
    found,
    back: RESULTS.back,
    hit: RESULTS.hit,
  });
}

const RESULTS = { entry: "", exit: "", back: "b", hit: "h", loose: "?" };

function markerText(marker: Marker | null, signOf: BallSign): string {
  if (!marker) return "";
  const result = marker.kind === "counted" ? TWIST_SIGNS.count + marker.turns : RESULTS[marker.kind];
  if (marker.pair === undefined) return result;
  // Two letters side by side would read as a word.
  return result + (marker.kind === "back" ? TWIST_SIGNS.ember : "") + signOf(marker.pair);
}

/** What a twist puts on a cell takes the place of its dot, and an ember's sign follows any mark. */
function withTwists({ mirror, embers, isBarred }: SceneCell, text: string, signOf: BallSign): string {
  if (mirror !== null) return mirror;
  const isBlank = text === FACES.blank;
  if (embers.length > 0) return (isBlank ? TWIST_SIGNS.ember : text) + embers.map(signOf).join("");
  return isBarred && isBlank ? TWIST_SIGNS.barred : text;
}

/** Lane names outermost, then the shots' markers, then the cells. */
function drawGrid({ rows, cannons }: BoardScene, textOf: (cell: SceneCell) => string, least = 3): string[] {
  const signOf = ballSignsOf(cannons.values(), String);
  const signs = rows.map((row) =>
    row.map((piece) =>
      piece === null
        ? ""
        : "cell" in piece
          ? withTwists(piece, textOf(piece), signOf)
          : markerText(piece.marker, signOf),
    ),
  );
  const width = Math.max(least, ...signs.flat().map(({ length }) => length + 1));
  const nameOf = (piece: SceneCell | SceneCannon | null | undefined): string =>
    piece && "cannon" in piece ? piece.name : "";
  const line = (label: string, texts: string[]): string =>
    `${label.padStart(2)}${texts.map((text) => text.padStart(width)).join("")}`.trimEnd();
  const lines = signs.map((row, at) => line(nameOf(rows[at]?.[0]), row));
  return [line("", rows[0]?.map(nameOf) ?? []), ...lines].filter((text) => text !== "");
}

const DRAWN: Readonly<Record<Sign, string>> = {
  found: "#",
  likely: "?",
  settled: "P",
  supposed: "?",
  tried: "//",
  shaded: ":",
  clear: "x",
  shown: "*",
  clash: "*",
};

export function drawScene(board: BoardScene, path: readonly Cell[] = []): string[] {
  return drawGrid(board, ({ cell, face, drawn }) =>
    path.includes(cell) ? "*" : face === "blank" && drawn !== null ? DRAWN[drawn] : FACES[face],
  );
}

export function pictureKey(): string {
  return plainFireballWords.pictureKey(DRAWN);
}

/** A key to the signs that a picture uses. None if it uses none. */
export function keyLines({ key }: BoardScene): string[] {
  return key.length === 0
    ? []
    : [
        plainFireballWords.key({
          entries: key.map(({ sign, words }) => `${DRAWN[sign]} ${words}`).join(punctuationWords.comma()),
        }),
      ];
}

/** Only what a picture puts on the board, with its paths. */
export function drawPictureScene(board: BoardScene): string[] {
  const passed = board.paths.flatMap(({ route }) => route.map((point) => pieceAt(board, point)));
  return drawGrid(board, (cell) => {
    const { drawn } = cell;
    if (passed.includes(cell) && (drawn === null || drawn === "clear" || drawn === "shaded")) return "*";
    return drawn === null ? "." : DRAWN[drawn];
  });
}

export function drawOdds(board: BoardScene): string[] {
  return drawGrid(board, ({ odds }) => odds?.percent ?? "0", 4);
}

/** Each cell's figure, as a percentage of `whole`. */
export function drawShares(
  position: Position,
  counts: Readonly<Record<Cell, number>>,
  whole: number,
): string[] {
  return drawGrid(
    boardScene({ board: position, shots: position.shots, faceOf: () => "blank" }),
    ({ cell }) => percentOf(counts[cell] ?? 0, whole),
    4,
  );
}
