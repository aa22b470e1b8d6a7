import { afterEach, expect, test } from "vitest";
import { exported, fire, mark, newRun, openCode, playAll } from "../../test/games.ts";
import { setLanguage } from "../core/words.ts";
import { shareSceneOf } from "../sharing/share-message.ts";
import { progressOf } from "./progress/controller.ts";

afterEach(() => setLanguage("en"));

function solved(device) {
  const match = device.fireball({ seed: "ember" });
  playAll(match, fire("top-B"), mark(["C3", "D6", "I7", "I10"]), { kind: "answer" });
  match.annotate({ par: 4 });
  return match;
}

test("a message that is shared in one language opens in another, with its result", async () => {
  await setLanguage("en-XA");
  const message = shareSceneOf(solved(newRun()).share(), null).message.join("\n");
  expect(message).not.toContain("Puzzle code");
  await setLanguage("en");
  expect(openCode(newRun().run, message).contest.text).toMatch(
    /^Your friend's result to beat: Solved in 1 shot/,
  );
});

test("the statistics for programs, and an export, are the same in every language", async () => {
  const device = newRun();
  solved(device);
  const written = () => [JSON.stringify(progressOf(device.run).totals), exported(device)];
  const english = written();
  expect(JSON.parse(english[0]).groups[0].figures).toMatchObject({ "Fewest shots": "1", Average: "1.0" });
  await setLanguage("en-XA");
  expect(written()).toEqual(english);
});
