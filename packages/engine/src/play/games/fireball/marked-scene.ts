// A seeker's board, with what their marks make of the shots.

import { cellsKeptClear } from "../../../fireball/drawing/drawing.ts";
import { contradicted, type Flight, fly } from "../../../fireball/flight.ts";
import type { Cannon } from "../../../fireball/geometry.ts";
import { mostPosts } from "../../../fireball/post-count.ts";
import { endsOf, markersOf } from "../../../fireball/shots.ts";
import { type FireballView, faceOf, markedField } from "../../../fireball/view.ts";
import { boardPlayWords } from "../../../words/board-play.ts";
import {
  type BoardParts,
  type BoardScene,
  boardScene,
  guessedPaths,
  pathOf,
  truePaths,
} from "./board-scene.ts";
import { countExplained, explained, unexplained } from "./fit.ts";
import { type Sketch, shotsBeside, spoiltBy, withSketch } from "./pencil.ts";
import { type PlayScene, shotLines } from "./play-scene.ts";
import { positionWords } from "./position-words.ts";
import { testedField, wrongTryOf } from "./wrong-try.ts";

export interface MarkedScene
  extends Pick<
    PlayScene,
    "traits" | "board" | "boardPointingAt" | "shots" | "words" | "showsPaths" | "pathsText"
  > {
  /** Whether no more posts can hide than are marked, and they explain every shot, of which there is at least one. */
  readonly isAnswerReady: boolean;
}

/** The picture, the highlight and the odds are the coach's. */
export interface MarkedParts extends Pick<BoardParts, "picture" | "highlight" | "odds"> {
  readonly view: FireballView;
  /** A cannon that the player is trying on their marks. */
  readonly tried: Cannon | null;
  readonly sketch: Sketch | null;
  readonly showsPaths: boolean;
  /** Whether a question is up, which the shot list then backs with its verdicts. */
  readonly isAsking: boolean;
}

/** Where a cannon's ball would go through the player's own marks. It is no help from the coach. */
export function previewOf(view: FireballView, cannon: Cannon): Flight {
  return fly(testedField(view), cannon);
}

export function markedScene({
  view,
  tried,
  sketch,
  showsPaths,
  isAsking,
  picture,
  highlight,
  odds,
}: MarkedParts): MarkedScene {
  const { size, shots, isOver, revealed, traits } = view;
  // A question is about the answer, which leaves the maybes out.
  const supposed = isAsking ? markedField(view) : withSketch(testedField(view), sketch);
  // Guessed paths would run straight through posts that are showing.
  const isTesting = showsPaths && revealed === null;
  // A hint's paths go through posts of its own, so they are not shown beside a verdict on the marks.
  const hasHintPaths = Boolean(picture?.paths.length);
  const drawsMarks = isTesting && !hasHintPaths;
  const clashes = (drawsMarks || isAsking) && !isOver ? contradicted(supposed, shots) : null;
  const markers = markersOf(
    shots,
    explained(revealed ?? supposed, shots).map(({ cannon }) => fly(revealed ?? supposed, cannon)),
  );
  const wrongTry = sketch === null ? wrongTryOf(view) : null;
  const others = endsOf(shotsBeside(shots, sketch));
  const spoilt = sketch === null ? [] : spoiltBy(view, sketch);
  const guessed = guessedPaths(supposed, shots, isAsking || wrongTry !== null)
    .filter(({ cannon }) => others.includes(cannon))
    .filter(
      ({ kind, cannon }) => isTesting || kind === "guess" || spoilt.some((shot) => shot.cannon === cannon),
    );
  const settled =
    revealed === null && !picture && !odds ? guessed.filter(({ kind }) => kind === "guess") : [];
  const tinted = new Set(settled.flatMap(({ cannon }) => cellsKeptClear(supposed, cannon)));

  function boardTrying(cannon: Cannon | null): BoardScene {
    const fired = revealed ? truePaths(revealed, shots) : guessed;
    return boardScene({
      board: view,
      shots,
      hasCannons: traits.hasShotsToFire,
      supposed: revealed === null && (!hasHintPaths || sketch !== null) ? supposed : undefined,
      faceOf: (cell) => faceOf(view, cell),
      paths: cannon === null ? fired : [...fired, pathOf(size, previewOf(view, cannon), "preview")],
      through: revealed === null && (drawsMarks || cannon !== null) ? supposed.posts : undefined,
      picture: picture ?? (isTesting || cannon !== null ? null : wrongTry),
      sketch,
      tinted,
      highlight,
      odds,
    });
  }
  let built: BoardScene | undefined;
  function board(): BoardScene {
    built ??= boardTrying(tried);
    return built;
  }

  return {
    traits,
    // It is most of a scene's cost, and plain mode seldom prints it.
    get board(): BoardScene {
      return board();
    },
    boardPointingAt: (cannon) =>
      drawsMarks && cannon !== null && !markers.has(cannon) && view.shotsLeft !== 0
        ? boardTrying(cannon)
        : board(),
    shots: shotLines(shots, clashes, isAsking ? [] : unexplained(supposed, shots), markers),
    words: positionWords(view),
    isAnswerReady:
      shots.length > 0 &&
      view.marks.post.length === mostPosts(view.postCount) &&
      contradicted(markedField(view), shots).length === 0,
    showsPaths: isTesting,
    pathsText: isTesting && clashes ? boardPlayWords.pathsExplain(countExplained(supposed, shots)) : null,
  };
}
