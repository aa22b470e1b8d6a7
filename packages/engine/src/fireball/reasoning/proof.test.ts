import { expect, test } from "vitest";
import { shotsOf } from "../../../test/games.ts";
import { proofOf } from "./proof.ts";

const positionOf = (shots, postCount) => ({ rules: "fireball", size: 6, postCount, shots: shotsOf(shots) });

test("a corner is proved on one page, which leads with its post", () => {
  const pages = proofOf(positionOf("left-3=top-C", 1), ["D4"]);
  expect(pages).toMatchObject([
    { text: expect.stringMatching(/^D4 holds a post\./), picture: { found: ["D4"] } },
  ]);
});

test("a proof of several steps first says where it leads, and how many steps it has", () => {
  const pages = proofOf(positionOf("right-2=right-3 right-5=bottom-E left-4=bottom-B", 3), [
    "C3",
    "D1",
    "D4",
  ]);
  const [, count] = pages.at(-1).title.match(/of (\d+)/);
  expect(pages[0].text).toContain(`${count} steps show that D1, C3 and D4 hold posts.`);
});

const roundabout = proofOf(positionOf("left-5=left-2 top-F=bottom-F bottom-D=right-4", 3), ["B1"]);

test("a proof that needs another post first says so, and keeps its goal in sight", () => {
  expect(roundabout[0].text).toBe("3 steps show that B1 holds a post. First they find another post, on B6.");
  for (const { picture } of roundabout) expect([...picture.found, ...picture.shaded]).toContain("B1");
});

test("a step that takes two pages numbers the second", () => {
  expect(roundabout.map(({ title }) => title)).toEqual([
    "The proof",
    "Step 1 of 3: Wrong turn",
    "Step 2 of 3: Only turn",
    "Step 2 of 3, part 2: Only turn",
    "Step 3 of 3: Only turn",
  ]);
});

test("a post that steps do not reach has no proof", () => {
  const position = positionOf("left-1=top-C", 2);
  expect(proofOf(position, ["D2"])).not.toBeNull();
  expect(proofOf(position, ["D2", "F6"])).toBeNull();
  expect(proofOf(position, ["F6"])).toBeNull();
});
