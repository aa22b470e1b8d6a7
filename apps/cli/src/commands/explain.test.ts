import { expect, test } from "vitest";
import { tinderbox } from "../../test/command.ts";

test("as JSON, each step names its technique, its shots and its cells", async () => {
  const { out } = await tinderbox(
    "fireball explain - --json",
    '{"size":6,"posts":1,"shots":{"left-1":"top-C"}}',
  );
  expect(JSON.parse(out)).toMatchObject({
    solved: true,
    tier: 1,
    steps: [{ technique: "only-turn", shots: ["left-1"], posts: ["D2"], empties: [] }],
  });
});

test("drawn, it shows each picture and says where the steps run out", async () => {
  const { out } = await tinderbox("fireball explain --size 4 --posts 2 --shot left-1=top-B");
  expect(out).toMatch(/Only turn\n.*\n 2 +\/\/ +\/\/ +# +\/\/\n/s);
  expect(out).toMatch(/The steps run out here, with 1 of 2 posts found.*\n$/);
});

const CORNER = "fireball explain --size 6 --posts 1 --shot left-1=top-C";

test("as JSON, each idea has its name, its shots, its new posts and its words", async () => {
  const { out } = await tinderbox(`${CORNER} --json`);
  expect(JSON.parse(out).ideas).toEqual([
    { name: "corner", shots: ["left-1"], posts: ["D2"], text: expect.stringMatching(/left-1.*top-C.*D2/) },
  ]);
});

test("a position with several answers has no ideas", async () => {
  const { out } = await tinderbox("fireball explain --size 4 --posts 2 --shot left-1=top-B --json");
  expect(JSON.parse(out).ideas).toBeNull();
});

test("it prints the ideas, and the steps on request", async () => {
  const [ideas, steps] = [await tinderbox(CORNER), await tinderbox(`${CORNER} --steps`)];
  expect(ideas.out).toMatch(/^Idea 1 of 1: Corner\n.*\n 2 +\. +\. +\. +# .*That is every post: D2\.\n$/s);
  expect(ideas.out).not.toContain("Only turn");
  expect(steps.out).toContain("Only turn");
  expect(steps.out).not.toContain("Idea");
});
