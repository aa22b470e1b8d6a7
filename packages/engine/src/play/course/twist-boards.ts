// The second part's boards, in the words of twistNotation. Each was picked from a search's candidates by solving it
// from its clues, and is named for its thought. `npm run course twists` prints candidates.
import type { Words } from "../../core/words.ts";
import { courseBoardsWords } from "../../words/course-boards.ts";
import type { TwistChapterId } from "./outline.ts";

interface TwistChapter {
  readonly names: readonly Words[];
  /** One a line, in the order of the names. */
  readonly boards: string;
}

export const TWIST_BOARDS: Readonly<Record<TwistChapterId, TwistChapter>> = {
  embers: {
    names: [
      courseBoardsWords.aTrace,
      courseBoardsWords.whereItCrossed,
      courseBoardsWords.offTheBeatenTrack,
      courseBoardsWords.theScenicRoute,
      courseBoardsWords.nobodyGetsThrough,
      courseBoardsWords.shipsInTheNight,
      courseBoardsWords.straightOrSoItSeems,
      courseBoardsWords.theGrandTour,
    ],
    // Not prose: puzzles as they are stored.
    boards: `
      4 D2 left-2 C2
      5 E1 A3 bottom-D C2
      5 A2 D3 top-C B2
      5 A2 E2 A5 bottom-D C3 top-B C1
      6 A2 D3 C6 left-5 C3 right-5 D4 left-4
      6 A1 D1 B5 right-4 B4 left-4 A2
      6 C2 B4 F4 C6 bottom-E D4 left-1 bottom-A
      7 A1 F3 A7 F7 left-4 B5 right-4 G5`,
  },
  mirrors: {
    names: [
      courseBoardsWords.aFreeTurn,
      courseBoardsWords.fromTheOtherEnd,
      courseBoardsWords.twoFaces,
      courseBoardsWords.backInLine,
      courseBoardsWords.aSecondLook,
      courseBoardsWords.sharedGlass,
      courseBoardsWords.littleRoom,
      courseBoardsWords.hallOfMirrors,
    ],
    // Not prose: puzzles as they are stored.
    boards: `
      4 C3 slash B1 left-2
      5 D2 slash C4 left-3
      5 B2 D5 slash D3 left-4 right-3
      6 E2 C5 slash B3 left-4 bottom-B
      6 B2 B6 E6 slash D3 right-3 left-3
      6 A3 E6 backslash B5 backslash E2 right-4 top-B
      7 B1 E4 B5 backslash D6 backslash C3 right-6 left-3 right-2
      7 F1 B2 B6 F6 slash D5 slash D2 right-2 bottom-D top-C`,
  },
  turns: {
    names: [
      courseBoardsWords.onceEach,
      courseBoardsWords.notEvenOnce,
      courseBoardsWords.aBorrowedPost,
      courseBoardsWords.nothingToSpare,
      courseBoardsWords.moreTurnsThanPosts,
      courseBoardsWords.alongTheWalls,
      courseBoardsWords.pinball,
      courseBoardsWords.roundTheHouses,
    ],
    // Not prose: puzzles as they are stored.
    boards: `
      4 B3 right-4 counted top-A counted
      4 D3 left-4 counted bottom-B counted
      4 D2 A4 left-1 counted top-B counted
      5 E3 B5 top-C counted left-2 counted left-5
      5 A1 D3 A5 bottom-C counted right-2
      5 D2 A4 B5 right-4 counted top-E counted left-1 counted
      6 C2 F4 C6 left-5 top-B counted top-E counted
      6 C1 F1 C4 F6 right-3 counted left-2 bottom-C`,
  },
  tangle: {
    names: [
      courseBoardsWords.fourLooseEnds,
      courseBoardsWords.whichWithWhich,
      courseBoardsWords.faceToFace,
      courseBoardsWords.faceToFaceAgain,
      courseBoardsWords.theFewestPartners,
      courseBoardsWords.pullOneThread,
      courseBoardsWords.noEasyEnd,
      courseBoardsWords.theKnot,
    ],
    // Not prose: puzzles as they are stored.
    boards: `
      4 B3 bottom-C tangled left-2 tangled
      5 C2 B3 bottom-D tangled bottom-C tangled
      5 B3 E5 right-2 tangled bottom-C tangled
      5 C1 A5 left-2 tangled left-3 tangled top-A
      5 D2 A4 bottom-C tangled bottom-E tangled bottom-B tangled
      6 D2 A4 D6 bottom-B tangled right-3 tangled left-1 tangled top-A
      6 A3 C6 F6 top-D tangled left-5 tangled right-2 tangled
      7 D1 E2 B6 E6 left-2 tangled right-3 tangled left-5 tangled right-1 tangled`,
  },
  pairs: {
    names: [
      courseBoardsWords.aGlowInTheGlass,
      courseBoardsWords.whenAndWhere,
      courseBoardsWords.roundTheBack,
      courseBoardsWords.smokeAndMirrors,
      courseBoardsWords.countingFootsteps,
      courseBoardsWords.catsCradle,
      courseBoardsWords.fiveTurnsOneTrace,
      courseBoardsWords.throughTheLookingGlass,
    ],
    // Not prose: puzzles as they are stored.
    boards: `
      4 D2 slash B2 bottom-B C2
      4 B4 top-A A3 counted
      5 A3 slash C4 bottom-B tangled right-2 tangled
      6 B3 B6 F6 slash E2 right-2 D4 top-C
      6 B2 D3 F4 B6 left-4 E6 counted left-5 A4 counted right-1 counted
      6 F1 A5 F5 backslash D4 bottom-B tangled bottom-D tangled left-2 tangled
      6 D1 A3 B4 F4 right-2 B2 counted bottom-E D5 counted bottom-A counted
      7 D1 G4 A6 F6 backslash F2 backslash C3 bottom-B C7 left-2 E3`,
  },
};
