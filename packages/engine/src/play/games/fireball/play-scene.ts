// The board and its tools. A game and a lesson each put their own words around one.

import type { Piece } from "../../../core/words.ts";
import type { Shot } from "../../../fireball/flight.ts";
import type { Cannon } from "../../../fireball/geometry.ts";
import type { Marker } from "../../../fireball/shots.ts";
import { markersOf } from "../../../fireball/shots.ts";
import type { FireballTraits } from "../../../fireball/traits.ts";
import type { FireballView } from "../../../fireball/view.ts";
import { describeShot } from "../../../fireball/wording.ts";
import type { CoachScene } from "../../session/pending-job.ts";
import type { BoardScene } from "./board-scene.ts";
import type { FireballEndingScene } from "./ending.ts";
import type { PositionWords } from "./position-words.ts";
import { positionWords } from "./position-words.ts";
import type { StatusScene } from "./status.ts";

export interface ShotLine {
  readonly shot: Shot;
  /** Such as "left-3 → top-B". */
  readonly text: string;
  readonly marker: Marker;
  /** Whether the marks explain it; null while they are not being judged, or none is in its way. */
  readonly fits: boolean | null;
}

/** `kind` is the action that it takes. */
export interface HintButton {
  readonly kind: "hint" | "apply" | "leave-proof" | "check";
  readonly label: string;
}

export interface HintScene extends CoachScene {
  readonly title: string;
  readonly pieces: readonly Piece[] | undefined;
  /** The text for where the picture cannot be seen. */
  readonly plainText: string;
  readonly details: string | null;
  readonly showsDetails: boolean;
  /** Whether the proof behind the hint is open, or on its way. */
  readonly isProof: boolean;
  /** Whether the page is a step of a proof, and so needs the board's key. */
  readonly showsKey: boolean;
  /** What reading on is called. Null on the last page. */
  readonly moreLabel: string | null;
  /** It does what the page says, or else reads on. */
  readonly main: HintButton | null;
  readonly canProve: boolean;
  /** Whether the proof is also short enough for a screen. */
  readonly offersProof: boolean;
  readonly canGoBack: boolean;
}

export interface PlayScene {
  readonly traits: FireballTraits;
  readonly board: BoardScene;
  /** The board while the player points at a cannon: with Paths on, an unfired one shows its way through the marks. */
  boardPointingAt(cannon: Cannon | null): BoardScene;
  readonly shots: readonly ShotLine[];
  readonly words: PositionWords;
  /** Null where there is nothing to mark. */
  readonly status: StatusScene | null;
  readonly showsPaths: boolean;
  readonly showsOdds: boolean;
  /** How well the marks explain the shots, while their paths are showing. */
  readonly pathsText: string | null;
  readonly hint: HintScene | null;
  readonly odds: CoachScene | null;
  readonly ending: FireballEndingScene | null;
  /** The actions that work now. */
  readonly can: Readonly<
    Record<"play" | "undo" | "redo" | "apply" | "paths" | "odds" | "review" | "fire" | "check", boolean>
  >;
}

/** `clashes` is null while the marks are not being judged. The `unexplained` among them are not held against the marks. */
export function shotLines(
  shots: readonly Shot[],
  clashes: readonly Shot[] | null,
  unexplained: readonly Shot[] = [],
  markers = markersOf(shots),
): ShotLine[] {
  return shots.map((shot) => ({
    shot,
    text: describeShot(shot),
    marker: markers.get(shot.cannon) ?? { kind: "back" },
    fits: clashes === null || unexplained.includes(shot) ? null : !clashes.includes(shot),
  }));
}

/** A board with no tools, on which at most a cannon can be chosen. */
export function bareScene(
  view: FireballView,
  board: BoardScene,
  can: Pick<PlayScene["can"], "fire" | "apply">,
): PlayScene {
  return {
    traits: view.traits,
    board,
    boardPointingAt: () => board,
    shots: shotLines(view.shots, null),
    words: positionWords(view),
    status: null,
    showsPaths: false,
    showsOdds: false,
    pathsText: null,
    hint: null,
    odds: null,
    ending: null,
    can: {
      play: false,
      undo: false,
      redo: false,
      paths: false,
      odds: false,
      review: false,
      check: false,
      ...can,
    },
  };
}
