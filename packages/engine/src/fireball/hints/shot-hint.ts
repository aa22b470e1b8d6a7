// The most informative cannon, and what it is for.

import { sum } from "../../core/numbers.ts";
import { grouped, listOf, percentOf } from "../../core/phrases.ts";
import type { Cannon } from "../geometry.ts";
import type { Picture } from "../pictures/picture.ts";
import { pathThrough, pictureOf } from "../pictures/picture.ts";
import { pagesOfPicture } from "../reasoning/pages.ts";
import type { Forecast } from "../solver/forecasts.ts";
import type { Meter } from "../solver/meter.ts";
import type { FireballView } from "../view.ts";
import { theoryField } from "../view.ts";
import { whatWouldHappen } from "../wording.ts";
import type { ShotChoice } from "./choose-shot.ts";
import type { Hint } from "./hint-parts.ts";
import { hintOf, postsMet, someLayout } from "./hint-parts.ts";

/** Two results are "the two theories" if they cover this share of the layouts. */
const MOST_OF_THEM = 0.75;

function testOfHunch(view: FireballView, { cannon, results }: Forecast, layouts: number): Picture[] | null {
  const field = theoryField(view);
  const tested = postsMet(field, cannon).filter((cell) => view.marks.maybe.includes(cell));
  const path = pathThrough(view, field.posts, cannon);
  const share = results.find(({ result }) => result === path.result)?.layouts ?? 0;
  if (tested.length === 0 || share === 0) return null;
  const caption = `${cannon} tests your maybe on ${listOf(tested)}. If your marks are right and it meets no other post, it will ${whatWouldHappen(path.result)}, as in ${percentOf(share, layouts)}% of the layouts that fit. Any other result is news.`;
  return [pictureOf(caption, { cannons: [cannon], paths: [path] })];
}

function twoTheories(
  view: FireballView,
  { cannon, results }: Forecast,
  layouts: number,
  meter: Meter,
): Picture[] | null {
  const likeliest = results.slice(0, 2);
  if (sum(likeliest.map((entry) => entry.layouts)) < MOST_OF_THEM * layouts) return null;
  return likeliest.map(({ result }, at) => {
    const layout = someLayout({ ...view, shots: [...view.shots, { cannon, result }] }, meter) ?? [];
    const opening = at === 0 ? `${cannon} tells two theories apart. One layout that fits is` : "Another is";
    const caption = `${opening} ${listOf(layout)}, and then the ball would ${whatWouldHappen(result)}.`;
    return pictureOf(caption, {
      cannons: [cannon],
      supposed: { posts: layout, empties: [] },
      paths: [pathThrough(view, layout, cannon)],
    });
  });
}

function newGround({ shots }: FireballView, cannon: Cannon, layouts: number): Picture[] {
  const state = shots.length === 0 ? "Nothing is known yet" : `${grouped(layouts)} layouts still fit`;
  return [
    pictureOf(
      `${state}, and ${cannon} opens new ground. Of all the cannons, its result is the hardest to guess, so on average it tells you the most.`,
      { cannons: [cannon] },
    ),
  ];
}

export function shotHint(view: FireballView, { cannon, layouts, forecast }: ShotChoice, meter: Meter): Hint {
  const pictures =
    (forecast && (testOfHunch(view, forecast, layouts) ?? twoTheories(view, forecast, layouts, meter))) ??
    newGround(view, cannon, layouts);
  const look = pictureOf(
    `It is time for ${view.shots.length === 0 ? "a" : "another"} shot. Look at ${cannon}.`,
    { cannons: [cannon] },
  );
  return hintOf(
    "shot",
    look,
    pictures.flatMap((picture) => pagesOfPicture("Why this cannon", picture)),
    `Fire ${cannon}.`,
    { cannon },
  );
}
