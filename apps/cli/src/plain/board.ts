// Fireball boards in ASCII.
import type { BoardScene, Picture, Position } from "@tinderbox/engine/play";
import {
  boardScene,
  type Cell,
  type CellFace,
  cannonAt,
  cellAt,
  columnLetter,
  describeShot,
  diagramOf,
  type Field,
  type Flight,
  isOnBoard,
  type Marker,
  percentOf,
  range,
  type Shot,
  sceneOfPicture,
} from "@tinderbox/engine/play";

const FACES: Readonly<Record<CellFace, string>> = {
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

export const BOARD_KEY =
  "P your post, ? maybe, x empty, O a real post, @ both. At the edge: pairs by number, b back, h hit.";

function markerText(marker: Marker | null | undefined): string {
  if (!marker) return "";
  return "pair" in marker ? String(marker.pair) : marker.kind.charAt(0);
}

/** Lane names outermost, then the shots' markers, then the cells. */
function drawGrid({ size, cannons }: BoardScene, textOf: (cell: Cell) => string, width = 3): string[] {
  const lanes = range(-1, size);
  const textAt = (column: number, row: number): string => {
    if (isOnBoard(size, { column, row })) return textOf(cellAt({ column, row }));
    const cannon = cannonAt(size, { column, row });
    return cannon === null ? "" : markerText(cannons.get(cannon)?.marker);
  };
  const line = (label: string, texts: string[]): string =>
    `${label.padStart(2)}${texts.map((text) => text.padStart(width)).join("")}`.trimEnd();
  const letters = line("", ["", ...range(0, size - 1).map(columnLetter)]);
  const rows = lanes.map((row) =>
    line(
      row < 0 || row === size ? "" : String(row + 1),
      lanes.map((column) => textAt(column, row)),
    ),
  );
  return [letters, ...rows].filter((text) => text !== "");
}

const DRAWN = { supposed: "?", tried: "!", settled: "P", clear: "x" };

export function drawScene(board: BoardScene, path: readonly Cell[] = []): string[] {
  return drawGrid(board, (cell) => {
    const { face = "blank", drawn = null } = board.cells.get(cell) ?? {};
    return path.includes(cell) ? "*" : face === "blank" && drawn !== null ? DRAWN[drawn] : FACES[face];
  });
}

export const PICTURE_KEY =
  "P a known post, x known to be empty, ? a supposed post, ! a post here fails, * a path.";

export function drawPicture(position: Position, picture: Picture): string[] {
  const board = sceneOfPicture(position, picture);
  const path = picture.paths.flatMap((each) => each.path);
  return drawGrid(board, (cell) => {
    const drawn = board.cells.get(cell)?.drawn ?? null;
    return path.includes(cell) && (drawn === null || drawn === "clear")
      ? "*"
      : drawn === null
        ? "."
        : DRAWN[drawn];
  });
}

export function drawField(field: Field, flights: readonly Flight[] = []): string[] {
  return drawScene(
    diagramOf(
      field,
      flights.map(({ cannon }) => cannon),
    ),
    flights.flatMap(({ path }) => path),
  );
}

/** Each cell's figure, as a percentage of `whole`. */
export function drawShares(
  size: number,
  shots: readonly Shot[],
  counts: Readonly<Record<Cell, number>>,
  whole: number,
): string[] {
  return drawGrid(
    boardScene({ size, shots, faceOf: () => "blank" }),
    (cell) => percentOf(counts[cell] ?? 0, whole),
    4,
  );
}

export function describeFlight(flight: Flight): string {
  const way = flight.path.length === 0 ? "without entering the board" : `through ${flight.path.join(" ")}`;
  return `${describeShot(flight, "->")} ${way}`;
}
