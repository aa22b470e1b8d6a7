// A riddle is "fireball 6 easy B2 E3 C5 top-A left-4": rules, size, grade, posts, and the cannons that
// have been fired. Its moves are written as Fireball's are.

import type { Notation } from "../../core/notation.ts";
import { quote } from "../../core/phrases.ts";
import { tidy } from "../../core/reading.ts";
import { andThen, mapResult, refuse } from "../../core/result.ts";
import { boardRulesWords } from "../../words/board-rules.ts";
import { fly, isExit } from "../flight.ts";
import type { RiddleTypes } from "../game.ts";
import type { Cannon } from "../geometry.ts";
import { fireballNotation } from "../notation.ts";
import { parseFireballOptions } from "../options.ts";
import { parseCannons } from "../parse.ts";
import { MARKS } from "../state.ts";
import { GRADE_NAMES } from "./grades.ts";
import { riddleOf } from "./riddle.ts";

export const riddleNotation: Notation<RiddleTypes> = {
  ...fireballNotation,
  writePuzzle: ({ rules, size, grade, posts, given }) => [rules, size, grade, ...posts, ...given].join(" "),

  readPuzzle(text) {
    const [rules, size, named, ...rest] = tidy(text).split(" ");
    const grade = GRADE_NAMES.find((name) => name === named);
    const cannons = rest.filter((word) => word.includes("-"));
    if (grade === undefined || cannons.length === 0)
      return refuse("bad-puzzle", boardRulesWords.notARiddle({ typed: quote(text) }));
    const request = parseFireballOptions({
      rules,
      size,
      layout: rest.filter((word) => !word.includes("-")).join(" "),
    });
    return andThen(request, ({ setting, layout: posts = [] }) =>
      mapResult(parseCannons(cannons.join(" "), setting.size), (given) => {
        const field = { ...setting, posts };
        // A shot that another already tells about would get two markers.
        const isFirst = (cannon: Cannon, at: number): boolean =>
          given.findIndex((other) => other === cannon || other === fly(field, cannon).result) === at;
        return riddleOf(field, given.filter(isFirst), grade);
      }),
    );
  },

  identify(riddle) {
    // A ball that comes out tells the same from either end.
    const shots = riddle.given.map((cannon) => {
      const { result } = fly(riddle, cannon);
      return isExit(result) && result < cannon ? result : cannon;
    });
    return ["riddle", riddle.rules, fireballNotation.identify(riddle), ...shots.sort()].join(" ");
  },
  identifyAnswer: fireballNotation.identify,

  words: [...GRADE_NAMES, ...fireballNotation.words],
  verbs: [...MARKS, "clear", "give-up"],
};
