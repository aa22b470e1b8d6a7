// Drags a finger over the built site, and prints what each move cost the page's main thread, as JSON.
// The benchmark's part `drawing` makes a table of it. The argument says how many times to slow the processor.
import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";
import { preview } from "vite";
import { launchOptions } from "./chromium.mjs";

const SHOTS = ["top-B", "right-5", "top-H", "right-8", "bottom-F", "left-1", "left-5", "top-E", "left-10"];
const POSTS = ["C3", "I10"];
/** Each starts at a shot's end. Between them they bend, obey a post, spoil shots, are refused and go back. */
const DRAGS = [
  ["left-5", "F5", "F8", "B8", "F8", "F5", "A5"],
  ["top-H", "H6", "E6", "E9", "A9"],
  ["left-1", "E1", "E3", "E1", "J1"],
  ["right-8", "G8", "G4", "D4", "D9"],
];
const MOVES_A_CELL = 3;
/** Long enough that each move gets a frame of its own. */
const PAUSE_MILLISECONDS = 50;

const button = (page, name) => page.getByRole("button", { name: new RegExp(`^(Fire ${name}$|${name},)`) });

async function trailThrough(page, names) {
  const boxes = await Promise.all(names.map((name) => button(page, name).boundingBox()));
  const corners = boxes.map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 }));
  return corners.slice(1).flatMap((to, at) => {
    const from = corners[at];
    const count = Math.round((MOVES_A_CELL * Math.hypot(to.x - from.x, to.y - from.y)) / boxes[1].width);
    return Array.from({ length: count }, (_, step) => ({
      x: from.x + ((to.x - from.x) * step) / count,
      y: from.y + ((to.y - from.y) * step) / count,
    }));
  });
}

/** A move is charged with every task from its own to the next input's: script, style, layout and paint. */
function movesIn(events) {
  const inputs = events
    .filter(
      ({ name, args }) => name === "EventDispatch" && /^pointer(down|move|cancel)$/.test(args.data.type),
    )
    .sort((a, b) => a.ts - b.ts);
  const onMain = events.filter(({ pid, tid }) => pid === inputs[0].pid && tid === inputs[0].tid);
  return inputs.flatMap(({ ts, args }, at) => {
    if (args.data.type !== "pointermove") return [];
    const endsHere = ({ ts: start, dur = 0 }) => start + dur > ts && start + dur <= inputs[at + 1].ts;
    const own = onMain.filter(endsHere);
    const tasks = own.filter(({ name }) => name === "RunTask");
    const total = (field) => tasks.reduce((sum, task) => sum + (task[field] ?? 0), 0) / 1000;
    const changesLine = own.some(({ name, args }) => name === "TimeStamp" && args.data.message === "line");
    return { clock: total("dur"), processor: total("tdur"), changesLine };
  });
}

const server = await preview({
  root: fileURLToPath(new URL("..", import.meta.url)),
  preview: { host: "127.0.0.1", port: 0 },
  logLevel: "silent",
});
const browser = await chromium.launch(launchOptions);
try {
  const page = await browser.newPage({
    viewport: { width: 360, height: 640 },
    deviceScaleFactor: 2,
    hasTouch: true,
    isMobile: true,
    serviceWorkers: "block",
  });
  await page.goto(`${server.resolvedUrls.local[0]}#/fireball?seed=ember`);
  for (const name of [...SHOTS, ...POSTS]) await button(page, name).press("Enter");
  const trails = await Promise.all(DRAGS.map((names) => trailThrough(page, names)));
  await page.locator(".board").evaluate(async (board) => {
    await Promise.all(board.getAnimations({ subtree: true }).map(({ finished }) => finished));
    let last;
    new MutationObserver(() => {
      const line = board.querySelector(".route svg")?.innerHTML;
      if (line !== last) console.timeStamp("line");
      last = line;
    }).observe(board, { subtree: true, childList: true, attributeFilter: ["d"] });
  });

  const screen = await page.context().newCDPSession(page);
  async function touch(type, ...touchPoints) {
    await screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    await setTimeout(PAUSE_MILLISECONDS);
  }
  await screen.send("Emulation.setCPUThrottlingRate", { rate: Number(process.argv[2]) });
  await browser.startTracing(page, {
    categories: ["devtools.timeline", "disabled-by-default-devtools.timeline"],
  });
  for (const [start, ...trail] of trails) {
    await touch("touchStart", start);
    for (const point of trail) await touch("touchMove", point);
    await touch("touchCancel");
  }
  console.log(JSON.stringify(movesIn(JSON.parse(await browser.stopTracing()).traceEvents)));
} finally {
  await Promise.all([browser.close(), server.close()]);
}
