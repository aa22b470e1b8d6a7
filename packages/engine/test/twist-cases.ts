// Small twists of every kind, with one answer each. Nothing here asks that ideas solve them.

import { range } from "../src/core/numbers.ts";
import { Random } from "../src/core/random.ts";
import { fly, isExit } from "../src/fireball/flight.ts";
import { fireballGame } from "../src/fireball/game.ts";
import { cannonsOf, cellsOf } from "../src/fireball/geometry.ts";
import { cellsBesideMirrors } from "../src/fireball/mirrors.ts";
import { positionOfRiddle, riddleOf } from "../src/fireball/riddles/riddle.ts";
import { soleAnswerOf } from "../src/fireball/twists/answer.ts";
import { TWIST_KINDS, twistsOf } from "../src/fireball/twists/twists.ts";
import { GameStore } from "../src/play/session/store.ts";
import { mark } from "./games.ts";

const SIZE = 6;
const MIRRORS = [{ B2: "/" }, { E3: "\\" }, { B5: "\\", F2: "/" }];

const openCells = (board) => cellsOf(SIZE).filter((cell) => !cellsBesideMirrors(board).includes(cell));

function tellingOf(twists, { mirrors = {} }, { result, path }, random) {
  const [ember] = twists.includes("embers") ? random.sample(path, Math.min(1, path.length)) : [];
  const exit = twists.includes("tangle") ? "tangled" : twists.includes("turns") && "counted";
  return { ...(ember && !(ember in mirrors) && { ember }), ...(exit && isExit(result) && { exit }) };
}

/** The seed also chooses the kind. Balls are added until one answer is left. */
export function smallTwist(seed) {
  const twists = TWIST_KINDS[seed % TWIST_KINDS.length];
  const random = new Random(`twist ${seed}`);
  for (;;) {
    const mirrors = twists.includes("mirrors") && MIRRORS[random.integer(0, MIRRORS.length - 1)];
    const board = { rules: "fireball", size: SIZE, ...(mirrors && { mirrors }) };
    const field = { ...board, posts: random.sample(openCells(board), 3) };
    const flights = random
      .sample(cannonsOf(SIZE), 4 * SIZE)
      .map((cannon) => fly(field, cannon))
      .filter(({ cannon, result }) => !isExit(result) || cannon < result);
    const tellings = flights.map((flight) => [flight.cannon, tellingOf(twists, board, flight, random)]);
    const riddle = range(2, 7)
      .map((count) => Object.fromEntries(tellings.slice(0, count)))
      .map((told) => ({ ...riddleOf(field, Object.keys(told), null), told }))
      .find((each) => soleAnswerOf(positionOfRiddle(each)).ok);
    if (riddle && twistsOf(positionOfRiddle(riddle)).length === twists.length) return riddle;
  }
}

/** With a few marks of every kind, right and wrong. */
export function begunTwist(seed) {
  const [riddle, random] = [smallTwist(seed), new Random(`marks ${seed}`)];
  const store = new GameStore(fireballGame, riddle);
  for (const cell of random.sample([...openCells(riddle), ...riddle.posts, ...riddle.posts], seed % 4))
    store.play(mark([cell], ["post", "maybe", "empty"][random.integer(0, 2)]));
  return store;
}
