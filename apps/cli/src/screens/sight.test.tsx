import { PassThrough } from "node:stream";
import { openMatch } from "@tinderbox/engine/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { tinderbox } from "../../test/command.ts";
import { show } from "../../test/screen.tsx";
import { Prompter } from "../plain/prompter.ts";

const RIDDLE = { game: "riddle", grade: "easy", seed: "7" };

async function play(request) {
  let match = null;
  const screen = await show((run) => {
    match = openMatch(run, request);
    return { kind: "game", match };
  });
  return { screen, match };
}

/** Lets time pass for the timers and for the game's world alike. */
async function pass({ world }, seconds) {
  for (let half = 0; half < 2 * seconds; half++) {
    world.time += 500;
    await vi.advanceTimersByTimeAsync(500);
  }
}

function stopTime() {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "setInterval", "clearInterval"] });
  onTestFinished(() => vi.useRealTimers());
}

const COVERS = [
  { key: "?", shows: "close help . pause" },
  { key: ".", shows: "Paused" },
];

test.each(COVERS)("a riddle's time stops behind $shows", async ({ key, shows }) => {
  stopTime();
  const { screen, match } = await play(RIDDLE);
  screen.type(key);
  await screen.sees(shows);
  expect(screen.text()).not.toContain("top-C");
  const before = match.seconds;
  await pass(screen, 20);
  expect(match.seconds).toBe(before);
  screen.type("\r");
  await screen.sees("? help");
  await pass(screen, 20);
  expect(match.seconds).toBeGreaterThan(before + 10);
});

test.each(COVERS)("a computer waits behind $shows", async ({ key, shows }) => {
  stopTime();
  const { screen, match } = await play({ game: "table", players: "novice,novice", seed: "1" });
  screen.type(key);
  await screen.sees(shows);
  const before = match.logWords.length;
  await pass(screen, 3);
  expect(match.logWords).toHaveLength(before);
  screen.type("\r");
  await screen.sees("? help");
  await pass(screen, 3);
  expect(match.logWords.length).toBeGreaterThan(before);
});

test("plain mode pauses on a blank screen, and then asks again", async () => {
  const [stdin, stdout] = [0, 1].map(() => Object.assign(new PassThrough(), { isTTY: true }));
  const prompter = await Prompter.open({ stdin, stdout, env: { TERM: "xterm", LANG: "C.UTF-8" } });
  onTestFinished(prompter.sight.show({ match: { isOver: false, clock: null }, subscribe: () => () => {} }));
  const answer = prompter.ask(">");
  stdin.write("Pause\n");
  await expect.poll(prompter.sight.getSnapshot).toBe("paused");
  stdin.write("\nboard\n");
  expect([await answer, prompter.sight.getSnapshot()]).toEqual(["board", "in-sight"]);
  const printed = (await stdout.end().toArray()).join("");
  expect(printed.replaceAll("\u001b", "")).toMatch(/^> \[\?1049h.*Paused.*\[\?1049l> $/s);
});

test("plain mode does not pause where it cannot hide the board", async () => {
  const { out } = await tinderbox("riddle --grade easy --seed 7", "pause\nquit\n");
  expect(out).toContain("The board cannot be hidden here, so the game is not paused.");
});
