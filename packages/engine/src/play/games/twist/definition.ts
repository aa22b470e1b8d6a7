// A twist is played and judged as a riddle. It is a game of its own because it has its own daily and notation.

import { andThen, ok, refuse } from "../../../core/result.ts";
import type { RiddleTypes } from "../../../fireball/game.ts";
import type { RiddlePuzzle } from "../../../fireball/state.ts";
import { kindOfTwists } from "../../../fireball/twists/names.ts";
import { twistNotation } from "../../../fireball/twists/notation.ts";
import { twistsOf } from "../../../fireball/twists/twists.ts";
import { sharingWords } from "../../../words/sharing.ts";
import { twistsWords } from "../../../words/twists.ts";
import type { PlayDefinition } from "../../session/definition.ts";
import { RIDDLE } from "../riddle/definition.ts";
import { TWIST_DEALER, twistsIn } from "./dealer.ts";
import { kindWith } from "./options.ts";

export const UNKNOWN_KIND = refuse("newer-version", twistsWords.unknownKind);

export const TWIST: PlayDefinition<RiddleTypes, "twist"> = {
  ...RIDDLE,
  name: "twist",
  daily: { name: twistsWords.daily, title: twistsWords.dailyOn },
  notation: {
    ...twistNotation,
    readPuzzle: (text) =>
      andThen(twistNotation.readPuzzle(text), (riddle) =>
        kindWith(twistsIn(riddle)) ? ok(riddle) : UNKNOWN_KIND,
      ),
  },
  dealer: TWIST_DEALER,

  summarise(played) {
    const twists = twistsOf(played.view);
    const kind = kindOfTwists(twists);
    return {
      ...RIDDLE.summarise(played),
      // Not prose: a key.
      group: `twist ${twists.join(" ")}`,
      title: sharingWords.titleWithKind({ title: twistsWords.twist(), kind }),
      kind,
    };
  },
};

export const gameOfRiddle = ({ grade }: RiddlePuzzle): typeof RIDDLE | typeof TWIST =>
  grade === null ? TWIST : RIDDLE;
