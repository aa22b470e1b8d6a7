// Fireball boards in ASCII.

import type { BoardScene, Position, SceneCannon, SceneCell, Sign } from "@tinderbox/engine/play";
import { boardScene, type Cell, type Marker, percentOf, pieceAt } from "@tinderbox/engine/play";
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
    back: "b",
    hit: "h",
  });
}

function markerText(marker: Marker | null): string {
  if (!marker) return "";
  return marker.pair !== undefined ? String(marker.pair) : marker.kind.charAt(0);
}

/** Lane names outermost, then the shots' markers, then the cells. */
function drawGrid({ rows }: BoardScene, textOf: (cell: SceneCell) => string, width = 3): string[] {
  const nameOf = (piece: SceneCell | SceneCannon | null | undefined): string =>
    piece && "cannon" in piece ? piece.name : "";
  const line = (label: string, texts: string[]): string =>
    `${label.padStart(2)}${texts.map((text) => text.padStart(width)).join("")}`.trimEnd();
  const lines = rows.map((row) =>
    line(
      nameOf(row[0]),
      row.map((piece) => (piece === null ? "" : "cell" in piece ? textOf(piece) : markerText(piece.marker))),
    ),
  );
  return [line("", rows[0]?.map(nameOf) ?? []), ...lines].filter((text) => text !== "");
}

const DRAWN: Readonly<Record<Sign, string>> = {
  found: "#",
  likely: "?",
  settled: "P",
  supposed: "?",
  tried: "/",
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
          entries: key.map(({ sign, words }) => `${DRAWN[sign]} ${words}`).join(", "),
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
