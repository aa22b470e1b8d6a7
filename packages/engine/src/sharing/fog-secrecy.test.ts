import { describe, expect, test } from "vitest";
import { fire, mark, newRun, playAll } from "../../test/games.ts";
import { openMatch } from "../testing/open-match.ts";

const THREE = ["C3", "H4", "E8"];
const FIVE = [...THREE, "H8", "F6"];

describe.each(["fireball", "black-box"])("in fog under the %s rules", (rules) => {
  test.each([
    ["giving up", [{ kind: "give-up" }]],
    ["a wrong answer", [mark(["A1", "A2", "A3"]), { kind: "answer" }]],
  ])("the result of %s is the same whatever the number of posts", (_, ending) => {
    const [three, five] = [THREE, FIVE].map((posts) => {
      const match = newRun().fireball({ rules, size: "10", posts: "3-6", layout: posts.join() });
      playAll(match, fire("top-A"), ...ending);
      const { result, outcome } = match.share();
      return { result, outcome, toBeat: match.result };
    });
    expect(five).toEqual(three);
  });
});

test("a fog duel's code is as long whatever the numbers of posts", () => {
  const lengths = ["1", "2", "3", "4", "5", "6"].map((seed) => {
    const match = openMatch(newRun().run, { game: "duel", players: "You,novice", level: "fog", seed });
    return match.share().puzzleCode.length;
  });
  expect(new Set(lengths).size).toBe(1);
});
