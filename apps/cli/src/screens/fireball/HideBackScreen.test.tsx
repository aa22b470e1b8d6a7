import { Run, sharingOfLayout } from "@tinderbox/engine/play";
import { openMatch, TestWorld } from "@tinderbox/engine/testing";
import { expect, test } from "vitest";
import { KEYS, show } from "../../../test/screen.tsx";

test("a friend's puzzle is answered with one hidden back, whose finder hears who won", async () => {
  const redsWorld = new TestWorld();
  const { puzzleCode } = openMatch(new Run(redsWorld), { game: "fireball", size: "6", layout: "C3" }).share();
  const blue = await show((run) => run.open({ code: puzzleCode }));
  blue.type(":fire l1 l2\r:mark C3\rcy");
  await blue.sees("b hide one back");
  blue.type("b");
  await blue.sees("Hide 1 post for your friend.");
  blue.type(`${KEYS.right}${KEYS.down}\r`);
  await blue.sees("Fair");
  blue.type("e");
  await blue.sees("I solved yours in 2 shots. Now find mine.");
  blue.type("c");
  await expect.poll(() => blue.controls.copy.mock.calls).toHaveLength(1);

  const red = await show((run) => run.open({ code: blue.controls.copy.mock.calls[0][0] }), redsWorld);
  await red.sees("Your friend solved your puzzle in 2 shots.");
  red.type(":fire l1\r:mark B2\rcy");
  await red.sees("You win this exchange");
  await red.sees("b hide one back");
  red.type("e");
  await red.sees("I win this exchange.");
  expect(red.cutTexts()).toEqual([]);
  red.type("c");
  await expect.poll(() => red.controls.copy.mock.calls).toHaveLength(1);

  const home = await show((run) => run.open({ code: red.controls.copy.mock.calls[0][0] }), blue.world);
  for (const words of ["You lose this exchange.", "in 1 shot", "Solved in 2 shots"]) await home.sees(words);
  await home.sees("b hide one back");
});

test("posts that have not been shared are there again after leaving", async () => {
  const { puzzleCode } = sharingOfLayout({ rules: "fireball", size: 6, posts: ["C3"] }, null);
  const screen = await show((run) => run.open({ code: puzzleCode }));
  screen.type(":fire l1 l2\r:mark C3\rcyblj\r");
  await screen.sees("Fair");
  screen.type("q");
  await screen.sees("b hide one back");
  screen.type("b");
  await screen.sees("6 × 6 · 1 post");
});
