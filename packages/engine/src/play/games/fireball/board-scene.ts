// A Fireball board, ready to draw. Games, lessons, reviews and the editor all describe theirs this way.

import { range } from "../../../core/numbers.ts";
import { percentOf } from "../../../core/phrases.ts";
import { saidOnce } from "../../../core/words.ts";
import type { Board, Field, Flight, Shot, ShotResult } from "../../../fireball/flight.ts";
import { fly, isExit, routeOf } from "../../../fireball/flight.ts";
import type { Cannon, Cell, Point, Side } from "../../../fireball/geometry.ts";
import {
  cannonAt,
  cannonsOf,
  cellAt,
  cellsOf,
  INWARD,
  isOnBoard,
  labelOf,
  pointOfCannon,
  pointOfCell,
  sideOf,
} from "../../../fireball/geometry.ts";
import type { Odds } from "../../../fireball/hints/odds.ts";
import { cellsBesideMirrors, type Slant } from "../../../fireball/mirrors.ts";
import type { Picture } from "../../../fireball/pictures/picture.ts";
import type { Marker } from "../../../fireball/shots.ts";
import { endsOf, knownShot, markersOf } from "../../../fireball/shots.ts";
import type { Mark } from "../../../fireball/state.ts";
import { MARKS } from "../../../fireball/state.ts";
import type { CellFace } from "../../../fireball/view.ts";
import { describeShot } from "../../../fireball/wording.ts";
import { boardPlayWords } from "../../../words/board-play.ts";
import { boardTermsWords } from "../../../words/board-terms.ts";
import { drawingWords } from "../../../words/drawing.ts";
import type { Fit } from "./fit.ts";
import { fitOf } from "./fit.ts";
import type { Sketch } from "./pencil.ts";
import type { CellSign, KeyEntry } from "./signs.ts";
import { describeSign, keyOf, postsOfPicture, signAt } from "./signs.ts";
import { labelsOfCannon, labelsOfLane } from "./tools.ts";

/**
 * `true` is where a ball went, and `shown` a picture's path. `guess` is where the player's marks send a ball,
 * and `preview` an unfired cannon's. `clash` is a guess or a picture's path that ends wrongly.
 */
export type PathKind = "true" | "shown" | "guess" | "clash" | "preview";

export interface ScenePath extends Pick<Flight, "cannon" | "result"> {
  readonly route: readonly Point[];
  readonly kind: PathKind;
  /** The number on its ball's marker, if there is one. The scene fills it in. */
  readonly pair: number | null;
  /** Where the ball is sent back or absorbed, and the point that it was heading for. */
  readonly stop: { readonly at: Point; readonly facing: Point } | null;
}

/** The route that is being drawn. Its ghosts are on the cells. */
export interface SceneRoute extends Pick<ScenePath, "cannon" | "pair">, Pick<Sketch, "latest"> {
  /** A step at a time, from the gutter to the ball. */
  readonly line: readonly Point[];
  /** Where the ball would fly on. */
  readonly onward: readonly Point[];
  /** Why the line goes no further, and the cell in its way, if one is. */
  readonly obstacle: { readonly reason: string; readonly cell: Cell | null } | null;
}

export interface SceneCell {
  readonly cell: Cell;
  readonly point: Point;
  readonly face: CellFace;
  readonly mirror: Slant | null;
  /** Whether it is on or beside a mirror, where no post can stand. */
  readonly isBarred: boolean;
  /** The numbers of the balls that left an ember there. */
  readonly embers: readonly number[];
  /** What the coach says that it is, until the player has marked it so. */
  readonly advice: Mark | null;
  /** What a picture puts there. */
  readonly drawn: CellSign | null;
  /** Whether the words beside the picture name it. */
  readonly isNamed: boolean;
  /** A post that the route being drawn would mark: for one of its bends, or to stop the ball. */
  readonly ghost: "bend" | "stop" | null;
  /** Whether a shot that the marks explain needs it clear. */
  readonly isTinted: boolean;
  /** Whether it holds a post or a maybe that the paths leave out. */
  readonly recedes: boolean;
  readonly odds: { readonly share: number; readonly percent: string } | null;
  /** All of that in words, starting with the cell's name. */
  readonly label: string;
}

export interface SceneCannon {
  readonly cannon: Cannon;
  /** The letter or number painted on it. */
  readonly name: string;
  readonly side: Side;
  /** Its place in the gutter, and one step from there into the board. */
  readonly point: Point;
  readonly inward: Point;
  /** For a screen reader: what choosing it does, by the mark in hand. */
  readonly labels: Readonly<Record<Mark, string>>;
  /** Such as "left-3 → top-B", once that is known, and whether the marks explain it. */
  readonly shotText: string | null;
  readonly marker: Marker | null;
  readonly result: ShotResult | null;
  /** Null where there is no shot, or no marks are being judged. */
  readonly fit: Fit | null;
  readonly isLit: boolean;
  /** Whether the coach says to fire it. */
  readonly isAdvised: boolean;
  /** Whether it is the end of a shot that the picture is not about. */
  readonly recedes: boolean;
}

export interface BoardScene {
  readonly size: number;
  /** If not, as in a riddle, the ring holds only results and the names of lanes. */
  readonly hasCannons: boolean;
  readonly cells: ReadonlyMap<Cell, SceneCell>;
  readonly cannons: ReadonlyMap<Cannon, SceneCannon>;
  /** The same cells and cannons in rows, from the top gutter down. The corners are null. */
  readonly rows: readonly (readonly (SceneCell | SceneCannon | null)[])[];
  readonly paths: readonly ScenePath[];
  readonly route: SceneRoute | null;
  /** The routes that a ball runs along as the picture opens. */
  readonly runs: readonly (readonly Point[])[];
  /** The signs that the picture uses. */
  readonly key: readonly KeyEntry[];
}

/** What to point at on the board. */
export interface Highlight {
  readonly marks?: Partial<Record<Mark, readonly Cell[]>>;
  readonly cannons?: readonly Cannon[];
  /** The cannon to fire. */
  readonly aim?: Cannon | null;
  /** Which of an idea's posts are certain, and which are to be marked as maybes. */
  readonly verdict?: { readonly posts: readonly Cell[]; readonly maybes: readonly Cell[] };
}

export interface BoardParts {
  /** For a board where choosing a cannon does not fire it. */
  readonly labelsOf?: typeof labelsOfCannon;
  readonly board: Pick<Board, "size" | "mirrors">;
  readonly hasCannons?: boolean;
  readonly shots: readonly Shot[];
  /** The marks to judge each shot by. */
  readonly supposed?: Field | undefined;
  faceOf(cell: Cell): CellFace;
  /** They give way to a picture's own, except for a preview and other balls' true paths. */
  readonly paths?: readonly ScenePath[];
  /** The posts that those paths were flown through, where they leave some marks out. */
  readonly through?: readonly Cell[] | undefined;
  readonly sketch?: Sketch | null;
  readonly tinted?: ReadonlySet<Cell>;
  readonly highlight?: Highlight | null;
  readonly picture?: Picture | null;
  readonly odds?: Odds | null;
}

function pathsOfPicture(size: number, { paths }: Picture): ScenePath[] {
  const drawn = paths.map((path) =>
    // An open path ends inside the board, as an absorbed ball's does, but nothing stops it.
    path.verdict === "open"
      ? { ...pathOf(size, { ...path, result: "hit" }, "shown"), stop: null }
      : pathOf(size, path, path.verdict === "wrong" ? "clash" : "shown"),
  );
  return [...new Map(drawn.map((path) => [JSON.stringify(path), path])).values()];
}

const describeFace = saidOnce((face: CellFace) => boardPlayWords.cellFace({ face }));

function sceneCell(
  cell: Cell,
  parts: BoardParts,
  isBarred: boolean,
  markers: ReadonlyMap<Cannon, Marker>,
): SceneCell {
  const { board, shots, faceOf, highlight, picture, odds, through, sketch, tinted } = parts;
  const ghost = sketch?.ghosts.includes(cell) ? "bend" : sketch?.stopper === cell ? "stop" : null;
  const face = faceOf(cell);
  const shown = face === "found" ? "post" : face;
  const advice = MARKS.find((mark) => mark !== shown && highlight?.marks?.[mark]?.includes(cell)) ?? null;
  const count = odds?.cells[cell] ?? 0;
  const percent = odds ? percentOf(count, odds.layouts) : "";
  const verdict = highlight?.verdict;
  const isUnsure =
    verdict !== undefined &&
    (face === "maybe" ? !verdict.posts.includes(cell) : face !== "post" && verdict.maybes.includes(cell));
  const sign = picture ? signAt(cell, face, picture, isUnsure) : null;
  // An idea supposes the posts of its earlier pages, which the player may since have marked.
  const isTakenUp = face === "post" || face === "maybe";
  const isOwn = verdict !== undefined && [...verdict.posts, ...verdict.maybes].includes(cell);
  const drawn = sign === "supposed" && isOwn && isTakenUp ? null : sign;
  const counted = picture?.paths.length ? postsOfPicture(picture) : through;
  const mirror = board.mirrors?.[cell] ?? null;
  const embered = shots.filter(({ ember }) => ember === cell);
  const words = [
    cell,
    mirror ? boardTermsWords.mirror({ isRising: mirror === "/" }) : describeFace(face),
    isBarred && !mirror && boardPlayWords.cellBesideMirror(),
    ...embered.map(({ cannon }) => boardPlayWords.cellEmber({ cannon })),
    odds && boardPlayWords.cellOdds({ isChance: odds.kind === "chance", percent }),
    advice && boardPlayWords.cellAdvice({ mark: advice }),
    drawn && describeSign(drawn),
    ghost && drawingWords.ghost(),
  ];
  return {
    cell,
    point: pointOfCell(cell),
    face,
    mirror,
    isBarred,
    embers: embered.flatMap(({ cannon }) => markers.get(cannon)?.pair ?? []),
    advice,
    drawn,
    isNamed: picture?.named?.includes(cell) ?? false,
    ghost,
    isTinted: face === "blank" && !isBarred && (tinted?.has(cell) ?? false),
    recedes: face !== "blank" && face !== "empty" && counted !== undefined && !counted.includes(cell),
    odds: odds && count > 0 ? { share: count / odds.layouts, percent } : null,
    label: words.filter(Boolean).join(", "),
  };
}

/** A count is shown as text, so the name must hold it too. */
function labelsWith(labels: SceneCannon["labels"], turns: number | undefined): SceneCannon["labels"] {
  if (turns === undefined) return labels;
  const counted = (mark: Mark): string => boardPlayWords.withTurns({ label: labels[mark], turns });
  return { post: counted("post"), maybe: counted("maybe"), empty: counted("empty") };
}

function sceneRoute(
  { shot: { cannon }, points, onward, obstacle, latest }: Sketch,
  markers: ReadonlyMap<Cannon, Marker>,
): SceneRoute {
  return {
    cannon,
    pair: markers.get(cannon)?.pair ?? null,
    line: points,
    onward,
    latest,
    obstacle: obstacle && { reason: obstacle.refusal.message, cell: obstacle.cell },
  };
}

const isSound = ({ kind }: ScenePath): boolean => kind !== "clash" && kind !== "preview";

export function boardScene(parts: BoardParts): BoardScene {
  const { board, shots, highlight, picture, supposed, sketch, hasCannons = true } = parts;
  const { size } = board;
  const labelsOf = parts.labelsOf ?? (hasCannons ? labelsOfCannon : labelsOfLane);
  const pictured = picture ? pathsOfPicture(size, picture) : [];
  const isPictured = (cannon: Cannon): boolean => pictured.some((path) => path.cannon === cannon);
  const others = (parts.paths ?? []).filter(
    ({ kind, cannon }) =>
      pictured.length === 0 || kind === "preview" || (kind === "true" && !isPictured(cannon)),
  );
  const markers = markersOf(shots, [...pictured, ...(parts.paths ?? [])].filter(isSound));
  // Both ends of a tangle's ball are shots, but they share one path.
  const isTwice = (path: ScenePath, at: number): boolean =>
    others.slice(0, at).some(({ cannon, kind }) => cannon === path.result && kind === path.kind);
  const paths = [...pictured, ...others.filter((path, at) => !isTwice(path, at))];
  const named = [...(picture?.cannons ?? []), ...pictured.map(({ cannon }) => cannon)];
  const subjects = [
    ...(picture?.cannons ?? []),
    ...endsOf(named.flatMap((cannon) => knownShot(shots, cannon) ?? [])),
    ...endsOf(pictured.filter(isSound)).filter((end) => markers.has(end)),
  ];
  const mentioned = [...markers.keys()].filter((cannon) => picture?.named?.includes(cannon));
  const lit = [...(highlight?.cannons ?? []), ...subjects, ...mentioned];
  const sceneCannon = (cannon: Cannon): SceneCannon => {
    const shot = knownShot(shots, cannon);
    // Both ends are judged from where the ball went in, so that they agree.
    const fired = shots.find((each) => each.cannon === cannon || each.result === cannon);
    const judged = fired && supposed ? fitOf(supposed, fired) : null;
    // A route is not wrong for being half drawn.
    const isDrawn = sketch?.ends.includes(cannon);
    const fit = isDrawn && judged === "contradicted" ? "unexplained" : judged;
    return {
      cannon,
      name: labelOf(cannon),
      side: sideOf(cannon),
      point: pointOfCannon(size, cannon),
      inward: INWARD[sideOf(cannon)],
      labels: labelsWith(labelsOf(cannon), shot?.turns),
      shotText:
        shot && (fit ? boardPlayWords.shotAndFit({ shot: describeShot(shot), fit }) : describeShot(shot)),
      marker: markers.get(cannon) ?? null,
      result: shot?.result ?? null,
      fit,
      isLit: lit.includes(cannon),
      isAdvised: cannon === highlight?.aim,
      recedes: subjects.length > 0 && markers.has(cannon) && !lit.includes(cannon),
    };
  };
  const barred = cellsBesideMirrors(board);
  const cells = new Map(
    cellsOf(size).map((cell) => [cell, sceneCell(cell, parts, barred.includes(cell), markers)]),
  );
  const cannons = new Map(cannonsOf(size).map((cannon) => [cannon, sceneCannon(cannon)]));
  const standingAt = (point: Point): SceneCell | SceneCannon | null => {
    const cannon = cannonAt(size, point);
    return (isOnBoard(size, point) ? cells.get(cellAt(point)) : cannon && cannons.get(cannon)) ?? null;
  };
  const lanes = range(-1, size);
  const rows = lanes.map((row) => lanes.map((column) => standingAt({ column, row })));
  return {
    size,
    hasCannons,
    cells,
    cannons,
    rows,
    paths: paths.map((path) => ({
      ...path,
      pair: path.kind === "preview" ? null : (markers.get(path.cannon)?.pair ?? null),
    })),
    route: sketch ? sceneRoute(sketch, markers) : null,
    runs: pictured.map(({ route }) => route),
    key: keyOf([...[...cells.values()].map(({ drawn }) => drawn), ...pictured.map(({ kind }) => kind)]),
  };
}

/** The cell or cannon at a point; null in a corner and beyond the gutter. */
export function pieceAt({ rows }: BoardScene, { column, row }: Point): SceneCell | SceneCannon | null {
  return rows[row + 1]?.[column + 1] ?? null;
}

/** A ball that comes back retraces its way, so it stops half way along. */
function stopOf({ result }: Flight, route: readonly Point[]): ScenePath["stop"] {
  if (isExit(result)) return null;
  const last = result === "hit" ? route.length - 1 : Math.floor((route.length - 1) / 2);
  const [before, at] = [route[last - 1], route[last]];
  if (before === undefined || at === undefined) return null;
  return { at, facing: { column: 2 * at.column - before.column, row: 2 * at.row - before.row } };
}

export function pathOf(size: number, flight: Flight, kind: PathKind): ScenePath {
  const route = routeOf(size, flight);
  return {
    cannon: flight.cannon,
    result: flight.result,
    route,
    stop: stopOf(flight, route),
    kind,
    pair: null,
  };
}

export function truePaths(field: Field, shots: readonly Shot[]): ScenePath[] {
  return shots.map(({ cannon }) => pathOf(field.size, fly(field, cannon), "true"));
}

/** The paths that the shots would take through some supposed posts. An unexplained shot has none until those are all the posts. */
export function guessedPaths(supposed: Field, shots: readonly Shot[], isComplete = false): ScenePath[] {
  return shots.flatMap((shot) => {
    const fit = fitOf(supposed, shot);
    if (fit === "unexplained" && !isComplete) return [];
    return pathOf(supposed.size, fly(supposed, shot.cannon), fit === "explained" ? "guess" : "clash");
  });
}

/** A board with its posts showing, and the paths of some cannons. */
export function diagramOf(field: Field, cannons: readonly Cannon[] = []): BoardScene {
  const shots = cannons.map((cannon) => fly(field, cannon));
  const faceOf = (cell: Cell): CellFace => (field.posts.includes(cell) ? "hidden" : "blank");
  return boardScene({ board: field, shots, faceOf, paths: truePaths(field, shots) });
}

/** A picture on a board of its own, with the posts that it takes as known. */
export function sceneOfPicture(
  position: BoardParts["board"] & Pick<BoardParts, "shots">,
  picture: Picture,
): BoardScene {
  return boardScene({
    board: position,
    shots: position.shots,
    picture,
    faceOf: (cell) => (picture.known.posts.includes(cell) ? "post" : "blank"),
  });
}
