import { expect, test } from "vitest";
import { fire, newRun, openCode, otherDevice, playAll } from "../../test/games.ts";
import { shareSceneOf } from "./share-message.ts";

const GIVE_UP = { kind: "give-up" };

/** Fog games with 3, 4, 5 and 6 posts, and the same moves. */
function fogGames(...moves) {
  const byCount = new Map();
  for (let seed = 0; byCount.size < 4; seed++) {
    const match = newRun().fireball({ level: "fog", seed: `${seed}` });
    const ended = newRun().fireball({ level: "fog", seed: `${seed}` });
    playAll(ended, GIVE_UP);
    playAll(match, ...moves);
    byCount.set(ended.store.view.revealed.posts.length, { match, posts: ended.store.view.revealed.posts });
  }
  return [...byCount.values()];
}

const lengthsOf = (texts) => new Set(texts.map((text) => text.length));

test.each([
  ["a puzzle's code", [], (sharing) => sharing.puzzleCode],
  ["a code with a result", [fire("top-A"), GIVE_UP], (sharing) => sharing.puzzleCode],
  ["an unfinished game's code", [fire("top-A")], (sharing) => sharing.gameCode],
  ["a message", [GIVE_UP], (sharing) => shareSceneOf(sharing, null).lines.join("\n")],
  ["a link", [], (sharing) => shareSceneOf(sharing, "https://example.org/").message.join("\n")],
])("in fog, %s is as long whatever the number of posts", (_, moves, textOf) => {
  expect(lengthsOf(fogGames(...moves).map(({ match }) => textOf(match.share()))).size).toBe(1);
});

test("a padded code opens the same puzzle, in the same fog", () => {
  for (const { match, posts } of fogGames()) {
    const opened = openCode(otherDevice().run, match.share().puzzleCode);
    expect(opened.store.view).toEqual(match.store.view);
    playAll(opened, GIVE_UP);
    expect(opened.store.view.revealed.posts).toEqual(posts);
  }
});

test("a puzzle whose number of posts is told has no padding", () => {
  expect(newRun().fireball({ seed: "ember" }).share().puzzleCode).toHaveLength(23);
});
