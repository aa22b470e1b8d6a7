// Imports each export into the built site, times its pages, and prints the milliseconds as JSON.
// The benchmark's part `lifetime` gives it the files and some riddles to solve, and makes the table.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";
import { preview } from "vite";
import { launchOptions } from "./chromium.mjs";

const { files, riddles } = JSON.parse(process.argv[2]);

const server = await preview({
  root: fileURLToPath(new URL("..", import.meta.url)),
  preview: { host: "127.0.0.1", port: 0 },
  logLevel: "silent",
});
const [site] = server.resolvedUrls.local;

/** By the page's own clock, which starts when it begins to load. */
async function timeOfText(page, text) {
  const shown = await page.waitForFunction(
    (wanted) => document.querySelector("main")?.textContent.includes(wanted) && performance.now(),
    text,
    { timeout: 20 * 60_000 },
  );
  return shown.jsonValue();
}

async function load(page, address, text) {
  await page.goto("about:blank");
  await page.goto(site + address, { waitUntil: "commit" });
  return timeOfText(page, text);
}

async function timeOf(page, act, text) {
  const start = await page.evaluate(() => performance.now());
  await act();
  return (await timeOfText(page, text)) - start;
}

async function measure(page, file) {
  await load(page, "#/stats", "Import");
  const choose = () => page.locator("input[type=file]").setInputFiles(file);
  const times = { import: [await timeOf(page, choose, "Imported")] };
  const note = (name, time) => {
    times[name] = [...(times[name] ?? []), time];
  };
  for (const { day, posts } of riddles) {
    note("load home", await load(page, "#/", "Today"));
    note("load the statistics", await load(page, "#/stats", "Import"));
    note("load the calendar", await load(page, "#/calendar", "Daily"));
    note("load a riddle", await load(page, `#/riddle?date=${day}`, "marked"));
    const mark = (post) => page.getByRole("button", { name: new RegExp(`^${post}\\b`) }).press("Enter");
    for (const post of posts.slice(1)) await mark(post);
    // A riddle that takes under a second has no time, and sets no best.
    await page.waitForTimeout(1500);
    note("its ending", await timeOf(page, () => mark(posts[0]), "Solved in"));
  }
  return times;
}

const medians = {};
for (const file of files) {
  // Without a profile, IndexedDB would be kept in memory.
  const profile = mkdtempSync(join(tmpdir(), "tinderbox-profile-"));
  const browser = await chromium.launchPersistentContext(profile, {
    ...launchOptions,
    serviceWorkers: "block",
  });
  try {
    for (const [name, times] of Object.entries(await measure(await browser.newPage(), file)))
      medians[name] = [...(medians[name] ?? []), times.sort((a, b) => a - b)[times.length >> 1]];
  } finally {
    await browser.close();
    rmSync(profile, { recursive: true });
  }
}
await server.close();
console.log(JSON.stringify(medians));
