import { unwrap } from "@tinderbox/engine";
import { bouncePages, dealRiddle } from "@tinderbox/engine/play";
import { test } from "vitest";
import { show } from "../../test/screen.tsx";

test("a riddle is dealt, and ends as soon as its posts are marked", async () => {
  const { posts } = unwrap(dealRiddle({ grade: "easy", seed: "7" }));
  const screen = await show((run) => run.open({ game: "riddle", grade: "easy", seed: "7" }));
  await screen.sees("shots explained");
  screen.type(`:mark ${posts.join(" ")}\r`);
  await screen.sees("v solution");
  screen.type("v");
  await screen.sees("The ideas, page 1 of");
});

test("the first chapter is played to its end", async () => {
  const screen = await show(() => ({ screen: "learn" }));
  screen.type("\r");
  for (const { title, fired } of bouncePages()) {
    await screen.sees(title);
    const { cannon, result } = fired.shot;
    screen.type(`:fire ${result.includes("-") ? result : cannon}\r`);
    await screen.sees("Press n: Next board");
    screen.type("n");
  }
  await screen.sees("Your first deduction");
  screen.type("dkkkh\rq");
  await screen.sees("7 of 61 boards done");
});

test("the second part is one row away, and its boards have names", async () => {
  const screen = await show(() => ({ screen: "learn" }));
  await screen.sees("Part 2: Twists");
  screen.click("Part 2: Twists");
  await screen.sees("Two twists at once");
  screen.type("\r");
  await screen.sees("A trace");
});
