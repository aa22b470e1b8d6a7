// One table of things that a player does. Each front end translates the steps into its own input, and
// must leave the same games and course progress in storage.
import type { Cannon, Cell } from "../fireball/geometry.ts";
import type { Run } from "../play/run.ts";
import type { Standing } from "../saves/standing.ts";

/** A step that asks first is answered as `answer` says. Where a typed command confirms itself, "no" is not typing it. */
export type ScriptStep =
  | { readonly do: "fire"; readonly cannon: Cannon }
  | { readonly do: "mark" | "empty"; readonly cell: Cell }
  | { readonly do: "tiles"; readonly tiles: readonly number[] }
  | { readonly do: "undo" | "redo" | "hint" | "apply" | "check" | "values" | "sum" | "one die" | "throw" }
  | { readonly do: "go on" }
  | { readonly do: "check against a shot" | "give up" | "quit" | "end match"; readonly answer: "yes" | "no" };

/** A game, by its command and options; or a board of the course. */
type ScriptStart =
  | {
      readonly game: "fireball" | "riddle" | "elimination";
      readonly options: Readonly<Record<string, string>>;
    }
  | { readonly lesson: string };

export type ActionScript = ScriptStart & {
  readonly name: string;
  readonly steps: readonly ScriptStep[];
  readonly outcome: {
    readonly games: readonly { readonly log: readonly string[]; readonly standing: Standing }[];
    readonly course?: readonly string[];
  };
};

/** What to hold against a script's outcome. */
export function storedIn({ saves, course }: Run): ActionScript["outcome"] {
  return { games: saves.collect().games.map(({ record }) => record), course: course.getSnapshot() };
}

const fire = (cannon: Cannon): ScriptStep => ({ do: "fire", cannon });
const mark = (cell: Cell): ScriptStep => ({ do: "mark", cell });

export const ACTION_SCRIPTS: readonly ActionScript[] = [
  {
    name: "a win, with a free repeat and marks undone and redone",
    game: "fireball",
    options: { level: "easy", seed: "ember" },
    steps: [
      fire("top-E"),
      fire("top-E"),
      mark("F7"),
      { do: "empty", cell: "A1" },
      { do: "undo" },
      mark("D8"),
      mark("H8"),
      { do: "undo" },
      { do: "redo" },
      { do: "check" },
    ],
    outcome: {
      games: [
        {
          log: ["top-E", "post F7", "empty A1", "undo", "post D8", "post H8", "undo", "redo", "answer"],
          standing: "counted",
        },
      ],
    },
  },
  {
    name: "an answer that a shot contradicts, withdrawn and then given",
    game: "fireball",
    options: { layout: "F4" },
    steps: [
      fire("left-3"),
      mark("F5"),
      { do: "check against a shot", answer: "no" },
      fire("top-A"),
      { do: "check against a shot", answer: "yes" },
    ],
    outcome: { games: [{ log: ["left-3", "post F5", "top-A", "answer"], standing: "typed" }] },
  },
  {
    name: "a hint applied, second thoughts, and giving up",
    game: "fireball",
    options: { level: "easy", seed: "ember" },
    steps: [
      { do: "hint" },
      { do: "apply" },
      { do: "give up", answer: "no" },
      mark("A1"),
      { do: "give up", answer: "yes" },
    ],
    outcome: { games: [{ log: ["hint", "top-D", "post A1", "give-up"], standing: "help" }] },
  },
  {
    name: "dice with an undo, second thoughts, and quitting",
    game: "elimination",
    options: { seed: "ember" },
    steps: [
      { do: "sum" },
      { do: "undo" },
      { do: "redo" },
      { do: "quit", answer: "no" },
      { do: "values" },
      { do: "quit", answer: "yes" },
    ],
    outcome: { games: [{ log: ["remove 9", "undo", "redo", "remove 1 3", "quit"], standing: "help" }] },
  },
  {
    name: "Shut the Box, with a hint and one die",
    game: "elimination",
    options: { rules: "shut-the-box", rolls: "4 5,4 5,3 4,1 6" },
    steps: [
      { do: "tiles", tiles: [9] },
      { do: "hint" },
      { do: "tiles", tiles: [1, 8] },
      { do: "tiles", tiles: [7] },
      { do: "one die" },
    ],
    outcome: {
      games: [{ log: ["remove 9", "hint", "remove 1 8", "remove 7", "throw 1"], standing: "typed" }],
    },
  },
  {
    name: "a riddle, with a wrong mark undone",
    game: "riddle",
    options: { grade: "easy", seed: "7" },
    steps: [mark("A1"), { do: "undo" }, mark("B4"), mark("G5"), mark("C7")],
    outcome: { games: [{ log: ["post A1", "undo", "post B4", "post G5", "post C7"], standing: "counted" }] },
  },
  {
    name: "a twist, with a mark undone, that is given up",
    game: "riddle",
    options: { twist: "tangle", seed: "7" },
    steps: [mark("A1"), { do: "undo" }, { do: "empty", cell: "C2" }, { do: "give up", answer: "yes" }],
    outcome: { games: [{ log: ["post A1", "undo", "empty C2", "give-up"], standing: "counted" }] },
  },
  {
    name: "a board of the course, solved at the second try",
    lesson: "deduction",
    steps: [mark("B2"), { do: "undo" }, mark("C2")],
    outcome: { games: [], course: ["deduction"] },
  },
  {
    name: "a match that is ended early, at the second asking",
    game: "elimination",
    options: { players: "Red,Blue", rounds: "1", rolls: "1 1,2 3" },
    steps: [
      { do: "throw" },
      { do: "end match", answer: "no" },
      { do: "sum" },
      { do: "end match", answer: "yes" },
    ],
    outcome: { games: [{ log: ["throw 2", "remove 2", "quit"], standing: "typed" }] },
  },
  {
    name: "a table of two, with a hint and an undo",
    game: "elimination",
    options: { players: "Red,Blue", rounds: "1", rolls: "1 1,1 1,2 3,2 2,2 2" },
    steps: [
      { do: "throw" },
      { do: "sum" },
      { do: "throw" },
      { do: "go on" },
      { do: "throw" },
      { do: "hint" },
      { do: "sum" },
      { do: "undo" },
      { do: "values" },
      { do: "throw" },
      { do: "sum" },
      { do: "throw" },
    ],
    outcome: {
      games: [
        {
          log: [
            "throw 2",
            "remove 2",
            "throw 2",
            "throw 2",
            "hint",
            "remove 5",
            "undo",
            "remove 2 3",
            "throw 2",
            "remove 4",
            "throw 2",
          ],
          standing: "typed",
        },
      ],
    },
  },
];
