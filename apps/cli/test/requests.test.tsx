import { dealNow } from "@tinderbox/engine";
import { BOOK_JOBS, Run } from "@tinderbox/engine/play";
import {
  openMatch,
  prepareRequest,
  REQUEST_CASES,
  requestCasesIn,
  TOO_CROWDED,
} from "@tinderbox/engine/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { openRun } from "../src/storage/open-run.ts";
import { flagsOf, scratchFolder, tinderbox } from "./command.ts";
import { show } from "./screen.tsx";

const QUESTION = "Look anyway?";
const runIn = (home) => openRun({ env: { TINDERBOX_HOME: home } }, BOOK_JOBS);

/** Plays a case in plain mode, and names the engine's first answer to it. */
async function play(each, typing) {
  const home = scratchFolder();
  const forms = prepareRequest(runIn(home), each);
  const open = vi.spyOn(Run.prototype, "open");
  onTestFinished(() => open.mockRestore());
  const printed = await tinderbox(...typing(forms), { home });
  const opening = open.mock.results[0].value;
  // Plain mode loads the books of dailies only once an opening asks for one.
  const finish = ["dailyRiddle", "dailyTwist"].includes(opening.job?.name) ? dealNow : (same) => same;
  return { ...printed, outcome: forms.outcomeOf(finish(opening)) };
}

test.each(REQUEST_CASES)("as a command, $name: $outcome", async (each) => {
  const { outcome, status, out } = await play(each, ({ command }) => [command, ""]);
  expect(outcome).toBe(each.outcome);
  expect(status).toBe(outcome === "refusal" ? 1 : 0);
  expect(out.includes(QUESTION)).toBe(outcome === "question");
});

test.each(requestCasesIn("menu"))("from the menu, $name: $outcome", async (each) => {
  expect((await play(each, ({ menu }) => ["", `${menu}\n`])).outcome).toBe(each.outcome);
});

test.each([
  ["n\n", "counted"],
  ["", "counted"],
  ["y\n", "seen-answer"],
])("answering %j to a seed's tutorial leaves its game %s", async (answer, standing) => {
  const home = scratchFolder();
  await tinderbox("fireball --seed 7", "fire top-A\n", { home });
  expect((await tinderbox("fireball --seed 7 --tutorial", answer, { home })).out).toContain(QUESTION);
  const match = openMatch(runIn(home), { game: "fireball", seed: "7" });
  expect([match.isResumed, match.standing]).toEqual([true, standing]);
});

test("the full screen asks before a seed's tutorial, and Enter goes back to the game", async () => {
  const screen = await show((run) => {
    openMatch(run, { game: "fireball", seed: "7" }).store.play({ kind: "fire", cannon: "top-A" });
    return run.open({ game: "fireball", seed: "7", tutorial: true });
  });
  await screen.sees(QUESTION);
  screen.type("\r");
  await screen.sees("top-A");
});

test("a deal that fails ends a plain command with status 1", async () => {
  const { status, err } = await tinderbox(["fireball", ...flagsOf(TOO_CROWDED)]);
  expect([status, err]).toEqual([1, expect.stringContaining("no fair layout")]);
});
