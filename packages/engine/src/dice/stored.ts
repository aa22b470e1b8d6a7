// A puzzle is "elimination 43 25 …": the rules, and a pair of dice for each tile.
// A move is "remove 3 4", "throw 1", "throw 2" or "quit".
import type { Notation } from "../core/notation.ts";
import { range } from "../core/numbers.ts";
import { quote } from "../core/phrases.ts";
import { tidy } from "../core/reading.ts";
import { mapResult, ok, refuse } from "../core/result.ts";
import type { DiceTypes } from "./game.ts";
import { parseTiles } from "./notation.ts";
import { parseDiceOptions } from "./options.ts";
import { DICE_RULES } from "./rule-sets.ts";

const FACES = range(1, 6);

export const diceNotation: Notation<DiceTypes> = {
  writePuzzle: ({ rules, rolls }) => [rules, ...rolls.map((pair) => pair.join(""))].join(" "),

  readPuzzle(text) {
    const [rules = "", ...pairs] = tidy(text).split(" ");
    const request = parseDiceOptions({ rules, rolls: pairs.map((pair) => [...pair].join(" ")).join(",") });
    if (!request.ok) return request;
    const { tileCount } = DICE_RULES[request.value.rules];
    return pairs.length === tileCount && pairs.every((pair) => pair.length === 2)
      ? ok({ rules: request.value.rules, rolls: request.value.rolls })
      : refuse("bad-puzzle", `A game of ${request.value.rules} has ${tileCount} rolls of two dice.`);
  },

  writeMove(move) {
    if (move.kind === "remove") return `remove ${move.tiles.join(" ")}`;
    return move.kind === "throw" ? `throw ${move.dice}` : "quit";
  },

  readMove(text, { rules }) {
    const words = tidy(text);
    if (words === "quit") return ok({ kind: "quit" });
    if (words === "throw 1" || words === "throw 2")
      return ok({ kind: "throw", dice: words === "throw 1" ? 1 : 2 });
    if (!words.startsWith("remove ")) return refuse("bad-move", `${quote(text)} is not a move.`);
    const tiles = parseTiles(words.slice("remove ".length), DICE_RULES[rules].tileCount);
    return mapResult(tiles, (removed) => ({ kind: "remove", tiles: removed }));
  },

  // The shortest game has nine rolls, and a seed gives the same ones under every rule set.
  identify: ({ rolls }) => rolls.slice(0, 9).join(" "),

  words: [
    ...["remove", "throw", "quit"],
    ...range(1, 10).map(String),
    ...FACES.flatMap((first) => FACES.map((second) => `${first}${second}`)),
    ...["elimination", "shut-the-box", "shut-the-box-12"],
  ],
  verbs: ["remove", "throw", "quit"],
};
