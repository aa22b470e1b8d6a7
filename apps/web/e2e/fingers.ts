// Real touch events that carry their own times, so that a busy machine cannot stretch a double tap.

import { centre } from "./player.ts";

const GAP_SECONDS = 0.12;
const screens = new WeakMap();

/** Taps each point in quick succession, well after any earlier taps. */
export async function tapQuickly(page, ...points) {
  if (!screens.has(page)) screens.set(page, { session: await page.context().newCDPSession(page), time: 0 });
  const screen = screens.get(page);
  screen.time = Math.max(screen.time + 1, Date.now() / 1000);
  for (const point of points)
    for (const [type, touchPoints] of [
      ["touchStart", [point]],
      ["touchEnd", []],
    ]) {
      screen.time += GAP_SECONDS / 2;
      await screen.session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: screen.time });
    }
}

/** The second tap drifts by 7 px. */
export const doubleTapAt = (page, { x, y }) => tapQuickly(page, { x, y }, { x: x + 6, y: y + 4 });

export async function doubleTap(page, target) {
  await target.evaluate((element) => element.scrollIntoView({ block: "nearest" }));
  await doubleTapAt(page, await centre(target));
}
