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
  expect(out).toMatch(/Step 1: Only turn\n.*\n 2 +\. +\. +\? +\.\n/s);
  expect(out).toMatch(/The steps run out here, with 1 of 2 posts found.*\n$/);
});
