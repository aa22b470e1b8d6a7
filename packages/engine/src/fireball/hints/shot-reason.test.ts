import { expect, test } from "vitest";
import { fire, fireballView, puzzleOf } from "../../../test/games.ts";
import { countLayouts } from "../solver/count.ts";
import { Meter } from "../solver/meter.ts";
import { chooseShot } from "./choose-shot.ts";
import { shotHint } from "./shot-hint.ts";

function adviceAfter(posts, ...moves) {
  const view = fireballView(puzzleOf(posts), ...moves);
  return shotHint(view, countLayouts(view, new Meter()), chooseShot(view, new Meter()), new Meter());
}

test("the first shot's advice is one page that shades three lanes, with the count under details", () => {
  const { pages } = adviceAfter(["E5", "A9", "J9", "B1"]);
  expect(pages).toHaveLength(1);
  expect(pages[0].text).toMatch(/^Fire top-E\. A ball watches three lanes, here columns D to F\./);
  expect(pages[0].picture.shaded).toHaveLength(30);
  expect(pages[0].details).toContain("3,921,225 layouts");
});

test("after a bounce, the advice is to fire next door", () => {
  expect(adviceAfter(["E5", "A9", "J9", "B1"], fire("top-E")).text).toMatch(
    /^Fire top-F\. The ball from top-E, next door, came back\./,
  );
});
