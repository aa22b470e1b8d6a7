import { findLesson } from "@tinderbox/engine/play";
import { expect, test } from "vitest";
import { scratchFolder, tinderbox } from "../../test/command.ts";

const generated = async (...args) =>
  JSON.parse((await tinderbox(["riddle", "generate", "--json", ...args])).out);

test("a generated riddle is the one that its seed deals, and ends on a line that starts Solved", async () => {
  const { layout } = await generated("--grade", "easy", "--seed", "7");
  const { lines } = await tinderbox(["riddle", "--grade", "Easy", "--seed", "7"], `mark ${layout.join(" ")}`);
  expect(lines.at(-2)).toMatch(/^Solved/);
});

test("solve and explain read a generated riddle as a position with one answer", async () => {
  const riddle = await generated("--seed", "7");
  const read = async (command) =>
    JSON.parse((await tinderbox(["fireball", command, "-", "--json"], JSON.stringify(riddle))).out);
  expect(await read("solve")).toMatchObject({ layouts: 1 });
  expect(await read("explain")).toMatchObject({ solved: true });
});

test("its code opens it, and the solution can be read afterwards", async () => {
  const { code } = await generated("--grade", "easy");
  const { out } = await tinderbox(["open", code], "give up\nsolution");
  expect(out).toContain("That is every post");
});

test("a bad grade gets a clear message", async () => {
  expect(await tinderbox(["riddle", "--grade", "tough"])).toMatchObject({
    status: 1,
    err: expect.stringContaining("The grade must be"),
  });
});

test("hints finish a chapter of the course, and the progress is kept", async () => {
  const home = scratchFolder();
  const orders = [1, 2, 3, 4, 5, 6].flatMap((board) => [
    ...Array.from({ length: 2 * (findLesson(`one-turn-${board}`).value.riddle?.posts.length ?? 1) }).flatMap(
      () => ["hint", "apply"],
    ),
    "next",
  ]);
  await tinderbox(["learn"], ["2", "next", "next", ...orders].join("\n"), { home });
  expect((await tinderbox(["learn"], "q", { home })).out).toMatch(/Corners +6 of 6 boards done/);
});

test("the calendar opens a past day", async () => {
  const { out } = await tinderbox(["calendar"], "2026-01-05\nr");
  expect(out).toContain("Riddle: Easy daily 2026-01-05");
});
