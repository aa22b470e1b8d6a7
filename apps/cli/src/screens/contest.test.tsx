import { Run } from "@tinderbox/engine/play";
import { openMatch, TestWorld } from "@tinderbox/engine/testing";
import { expect, test } from "vitest";
import { show } from "../../test/screen.tsx";

function playDice({ store }) {
  while (!store.view.isOver) {
    const [tiles] = (store.view.box ?? store.view).removals;
    store.play(tiles ? { kind: "remove", tiles } : { kind: "throw", dice: 2 });
  }
}
function giveUp({ store }) {
  store.play({ kind: "hide", cells: [] });
  store.play({ kind: "give-up" });
}

const GAMES = [
  [{ game: "fireball" }, ({ store }) => store.play({ kind: "give-up" })],
  [{ game: "riddle" }, ({ store }) => store.play({ kind: "give-up" })],
  [{ game: "duel", players: "You,novice", level: "expert" }, giveUp],
  [{ game: "elimination" }, playDice],
  [{ game: "table", players: "Red,Blue,Green,Gold,Pink,Grey", rounds: "3" }, playDice],
];

/** The end of a puzzle that so many friends have sent, each from a device of their own. */
function endOf(request, play, friends) {
  const codes = Array.from({ length: friends }, (_, at) => {
    const world = new TestWorld();
    world.time += (at + 1) * 600_000;
    for (let skipped = 0; skipped < (at + 1) * 100; skipped++) world.freshSeed();
    const match = openMatch(new Run(world), { ...request, seed: "ember", isNew: true });
    play(match);
    return match.share().puzzleCode;
  });
  return (run) => {
    const match = codes.map((code) => openMatch(run, { code })).at(-1);
    play(match);
    return { kind: "game", match };
  };
}

test.each(GAMES.flatMap((game) => [1, 12].map((friends) => [game[0].game, friends, ...game])))(
  "the end of %s, sent by %i, shows both results and the verdict",
  async (_, friends, request, play) => {
    const screen = await show(endOf(request, play, friends));
    await screen.settle();
    for (const words of [/You: \w/, /(Your friends?|Friend 1):/, /tie/]) expect(screen.text()).toMatch(words);
    expect(screen.cutTexts()).toEqual([]);
  },
);
