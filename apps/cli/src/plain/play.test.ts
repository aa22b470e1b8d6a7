import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder, tinderbox } from "../../test/command.ts";

test("the plain menu opens games by name and keeps the run's lowest score between them", async () => {
  const { out, status } = await tinderbox(
    "",
    "nonsense\nFireball\nquit\nelimination\ns\nq\nn\nelimination\nq\nn\nstatistics\nhistory\n2\nn\nabout\nrules\nq\n",
  );
  expect(out).toContain("nonsense\nTry again.");
  expect(out).toContain("Fireball: Classic, 10 × 10");
  expect(out.match(/Lowest Score = 78/g)).toHaveLength(1);
  expect(out).toContain("Between two posts.");
  expect(out).toMatch(/2 games finished.*Open which game.*Score \d+: par 44.59.*Games are kept in/s);
  expect(status).toBe(0);
});

/** What the menu does with an answer, without the answer's echo. */
async function after(answer) {
  const { out } = await tinderbox("", `${answer}\n`);
  return out.split("(Q=quit)? ")[1].split("\n")[1];
}

test("every id and title that the English menus list can be typed", async () => {
  const out = (await tinderbox("", "learn\n")).out + (await tinderbox("", "riddles\n")).out;
  const titles = [...out.matchAll(/^\d+ +(\S+) +(.+?) {2}/gm)].flatMap(([, id, title]) => [id, title]);
  expect(titles).toEqual(expect.arrayContaining(["Today's riddle", "hard-riddle", "Fog", "Master boards"]));
  for (const title of titles) expect(await after(title), title).not.toBe("Try again.");
});

test("Riddles lists the grades and the twists, where a grade's name means the riddle", async () => {
  const { out } = await tinderbox("", "riddles\neasy\n");
  expect(out).toMatch(/^1 +easy-riddle +Easy.*^11 +mirrors-tangle +Mirrors and tangle.*^Riddle: Easy/ms);
});

test.each([
  ["daily-riddle", "Today's riddle"],
  ["two-jobs", "One post, two jobs"],
  ["stats", "Statistics"],
  ["shut-the-box", "Shut the Box"],
  ["table", "Table"],
])("the id %s leads where %s does", async (id, name) => {
  expect(await after(id)).not.toBe("Try again.");
  expect(await after(id)).toBe(await after(name));
});

test("About does not say where games are kept when none can be", async () => {
  const file = join(scratchFolder(), "file");
  writeFileSync(file, "");
  const { out } = await tinderbox("", "about\n", { home: join(file, "games") });
  expect(out).toContain("Games are not being saved");
  expect(out).not.toContain("Games are kept");
});
