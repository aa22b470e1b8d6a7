import { afterEach, expect, test } from "vitest";
import { exported, fire, mark, newRun, openCode, openDaily, playAll } from "../../test/games.ts";
import { LANGUAGES } from "../core/language.ts";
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

const OTHERS = LANGUAGES.filter((language) => language !== "en");

test.each([
  ["en", "2027-01-15"],
  ["de", "15.01.2027"],
  ["ja", "2027/01/15"],
])("in %s a daily's title and the history write the date as %s", async (language, date) => {
  const { run } = newRun();
  playAll(openDaily(run), fire("top-B"));
  await setLanguage(language);
  expect(progressOf(run).history.rows).toMatchObject([{ day: date, title: expect.stringContaining(date) }]);
});

test.each(OTHERS)("a message that is shared in %s opens in English, with its result", async (language) => {
  await setLanguage(language);
  const message = shareSceneOf(solved(newRun()).share(), null).message.join("\n");
  expect(message).not.toContain("Puzzle code");
  await setLanguage("en");
  expect(openCode(newRun().run, message).contest.text).toMatch(
    /^Your friend's result to beat: Solved in 1 shot/,
  );
});

test.each(OTHERS)("an English message opens in %s", async (language) => {
  const match = solved(newRun());
  const message = shareSceneOf(match.share(), null).message.join("\n");
  await setLanguage(language);
  const friends = openCode(newRun().run, message);
  expect(friends.share().puzzleCode).toBe(newRun().fireball({ seed: "ember" }).share().puzzleCode);
  expect(friends.contest.text).not.toContain("Your friend");
});

test.each(OTHERS)("the statistics for programs, and an export, are the same in %s", async (language) => {
  const device = newRun();
  solved(device);
  const written = () => [JSON.stringify(progressOf(device.run).totals), exported(device)];
  const english = written();
  expect(JSON.parse(english[0]).groups[0].figures).toMatchObject({ "Fewest shots": "1", Average: "1.0" });
  await setLanguage(language);
  expect(written()).toEqual(english);
});
