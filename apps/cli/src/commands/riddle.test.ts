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

test.each(["mirrors,tangle", "turns,embers", "daily"])(
  "explain finds the layout of --twist %s by ideas",
  async (twist) => {
    const riddle = await generated(
      "--twist",
      twist,
      ...(twist === "daily" ? ["--date", "2027-01-01"] : ["--seed", "7"]),
    );
    const { solved, steps, ideas } = JSON.parse(
      (await tinderbox("fireball explain - --json", JSON.stringify(riddle))).out,
    );
    expect([solved, steps, ideas.flatMap(({ posts }) => posts).sort()]).toEqual([
      true,
      [],
      riddle.layout.sort(),
    ]);
  },
);

test("a generated twist is the one that its seed deals and its code opens", async () => {
  const { layout, code } = await generated("--twist", "embers", "--seed", "7");
  for (const command of [
    ["riddle", "--twist", "embers", "--seed", "7"],
    ["open", code],
  ])
    expect((await tinderbox(command, `mark ${layout.join(" ")}`)).out).toMatch(/^Solved/m);
});

test("explain follows a tangled ball from one end only", async () => {
  const line = JSON.stringify({
    size: 8,
    posts: 5,
    shots: { "right-4": "back", "left-8": "back" },
    tangle: ["top-B", "top-D", "top-F", "right-3", "bottom-B", "bottom-D", "bottom-H", "left-4"],
  });
  const { ideas } = JSON.parse((await tinderbox("fireball explain - --json", line)).out);
  expect(ideas.map(({ posts }) => posts.join())).toEqual(["G2", "A2", "E5", "A7,E7"]);
});

test("solve refuses a twist", async () => {
  const { status, err } = await tinderbox(
    "fireball solve - --json",
    '{"size":6,"posts":1,"mirrors":{"C3":"/"}}',
  );
  expect([status, err]).toEqual([1, expect.stringContaining("cannot be counted for a riddle with a twist")]);
});

test("explain says when a twist has no single answer", async () => {
  const { out } = await tinderbox("fireball explain - --json", '{"size":6,"posts":1,"mirrors":{"C3":"/"}}');
  expect(JSON.parse(out)).toMatchObject({
    solved: false,
    ideas: null,
    conclusion: expect.stringContaining("exactly one"),
  });
});

test.each([
  [{ mirrors: { C3: "|" } }, "A mirror is written"],
  [{ mirrors: { Z9: "/" } }, "Z9"],
  [{ mirrors: ["C3"] }, '"mirrors" must be an object'],
  [{ mirrors: { C3: "/" }, rules: "black-box" }, "needs Fireball's rules"],
  [{ mirrors: { C3: "/" }, posts: "3-6" }, "an exact number of posts"],
  [{ embers: { "top-A": "C3" } }, "top-A has an ember or a count"],
  [{ shots: { "top-A": "out" } }, "top-A needs both"],
  [{ shots: { "top-A": "back" }, turns: { "top-A": 1 } }, "top-A needs both"],
  [{ shots: { "top-A": "out" }, turns: { "top-A": -1 } }, "A count of turns must be"],
  [{ tangle: "top-A" }, '"tangle" must be a list'],
  [{ tangle: ["top-A", "top-B", "top-C"] }, "an even number"],
  [{ tangle: ["top-A", "top-B"], shots: { "left-1": "top-B" } }, "top-B is an end of more than one"],
])("explain refuses %j", async (fields, words) => {
  const line = JSON.stringify({ size: 6, posts: 2, ...fields });
  expect(await tinderbox("fireball explain -", line)).toMatchObject({
    status: 1,
    err: expect.stringContaining(words),
  });
});
