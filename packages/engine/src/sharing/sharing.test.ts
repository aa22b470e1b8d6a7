import { expect, test } from "vitest";
import { fire, mark, newRun, openCode, playAll, remove } from "../../test/games.ts";
import { LAYOUTS } from "../testing/index.ts";
import { messageFor, publicSite } from "./share-message.ts";

test("the lines for a chat come only at the end, and name no cell or cannon", () => {
  const match = newRun().fireball({ seed: "ember" });
  playAll(match, fire("top-B"), fire("top-H"), mark(["C3", "D6", "I7", "I10"]));
  expect(match.share().result).toEqual([]);
  match.store.assist();
  playAll(match, { kind: "answer" });
  match.annotate({ par: 4 });
  expect(match.share().result).toEqual([
    "Tinderbox: Fireball, classic · Solved in 2 shots, par 4 · assisted",
    "⤵️↩️ 🎯",
  ]);
});

test("a made puzzle counts for a friend, promises one answer only if true, and is practice for its maker", () => {
  const maker = newRun();
  const [fair, twinned] = [LAYOUTS.fourPosts, LAYOUTS.withTwin].map((posts) =>
    maker.fireball({ layout: posts.join(), tutorial: true }).share(),
  );
  expect([fair.note, twinned.note]).toEqual([null, expect.stringContaining("Either answer wins")]);
  expect(openCode(newRun().run, fair.puzzleCode)).toMatchObject({
    tags: [],
    store: { view: { isFair: true, revealed: null } },
  });
  expect(openCode(newRun().run, twinned.puzzleCode).store.view.isFair).toBe(false);
  expect(openCode(maker.run, fair.puzzleCode).tags).toEqual(["practice"]);
});

test("typed rolls are practice for everyone", () => {
  const match = newRun().dice({ rolls: "4 3" });
  playAll(match, remove(7));
  expect(openCode(newRun().run, match.share().puzzleCode).tags).toEqual(["practice"]);
});

test("an address that only this computer can open is no site for a friend", () => {
  const local = [
    "http://127.0.0.1:8463/",
    "HTTP://LocalHost/x",
    "http://app.localhost/",
    "http://[::1]:80/",
    "file:///site/",
    "",
    undefined,
  ];
  expect(local.map(publicSite)).toEqual(local.map(() => null));
  expect(publicSite("https://localhost.example.org/")).toBe("https://localhost.example.org/");
});

test("an unfinished game's message is more than a bare link", () => {
  const [words, link] = messageFor(newRun().fireball({ seed: "ember" }).share(), "https://example.org/");
  expect([words, link]).toEqual([expect.stringMatching(/^Tinderbox/), expect.stringContaining("#/open/")]);
});

test("a win's message dares the friend, just above the link", () => {
  const match = newRun().fireball({ layout: "F4" });
  playAll(match, fire("left-3"), mark(["F4"]), { kind: "answer" });
  expect(messageFor(match.share(), "https://example.org/").at(-2)).toBe("Can you do better?");
});
