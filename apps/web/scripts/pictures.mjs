// Makes the docs' pictures, the icons and the link preview from the built apps. Needs Chromium and tmux.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";
import Anser from "anser";
import { preview } from "vite";
import { launchOptions } from "./chromium.mjs";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const folder = here("../../../docs/pictures");
const EXAMPLES = ["one-turn", "from-the-edge", "bounces", "two-turns", "what-if", "choosing"];
const TABLE = { rules: "shut-the-box", players: "Red,Blue,computer", rolls: "4 5,6 2,6 6,1 1,1 1,4 3" };
/** Red plays a box, and Blue throws. */
const TABLE_KEYS = "t9t8t75222t";

async function inBrowser(browser, address) {
  const page = await browser.newPage({
    viewport: { width: 1200, height: 740 },
    colorScheme: "dark",
    reducedMotion: "reduce",
  });
  async function type(keys) {
    for (const key of keys) {
      await setTimeout(400);
      await page.keyboard.press(key);
    }
    await setTimeout(800);
  }
  await page.goto(`${address}#/fireball?seed=ember`);
  await page.getByRole("button", { name: "Fire top-B", exact: true }).press("Enter");
  await type("hh");
  await page.screenshot({ path: join(folder, "browser-hint.png") });
  await page.setViewportSize({ width: 1200, height: 630 });
  await page.screenshot({ path: here("../public/preview.png") });
  await page.setViewportSize({ width: 1200, height: 740 });

  await page.goto(`${address}#/elimination?${new URLSearchParams(TABLE)}`);
  await page.getByRole("button", { name: "Throw the dice" }).waitFor();
  await type(TABLE_KEYS);
  await page.screenshot({ path: join(folder, "browser-table.png") });

  await page.setViewportSize({ width: 380, height: 740 });
  for (const chapter of EXAMPLES) {
    await page.goto(`${address}#/learn/${chapter}-example`);
    await type("");
    await page.locator(".stage").screenshot({ path: join(folder, `${chapter}.png`) });
  }
}

async function inTerminal(browser, name, args, keys) {
  const home = mkdtempSync(join(tmpdir(), "tinderbox-"));
  const tmux = (...words) =>
    execFileSync("tmux", ["-u", "-S", join(home, "tmux"), ...words], { encoding: "utf8" });
  const command = ["env", "-u", "NO_COLOR", "FORCE_COLOR=2", `TINDERBOX_HOME=${home}`, process.execPath];
  tmux("new-session", "-d", "-x", "80", "-y", "24", ...command, here("../../cli/dist/tinderbox.js"), ...args);
  await setTimeout(1500);
  tmux("send-keys", "-l", keys);
  await setTimeout(4000);
  const html = Anser.ansiToHtml(Anser.escapeForHtml(tmux("capture-pane", "-p", "-e").trimEnd()));
  tmux("kill-server");
  rmSync(home, { recursive: true });

  const page = await browser.newPage();
  const style =
    "width:80ch;margin:0;padding:16px;font:18px/21px 'DejaVu Sans Mono',monospace;color:#e8e4da;background:#14161f";
  await page.setContent(`<pre style="${style}">${html}</pre>`);
  await page.locator("pre").screenshot({ path: join(folder, `${name}.png`) });
}

async function icons(browser, address) {
  for (const size of [192, 512]) {
    const page = await browser.newPage({ viewport: { width: size, height: size } });
    // Full bleed, with the flame inside the part that a round mask keeps.
    await page.setContent(
      `<body style="margin:0;background:#171a24"><img src="${address}icon.svg" style="width:80%;margin:10%">`,
    );
    await page.screenshot({ path: here(`../public/icon-${size}.png`) });
  }
}

mkdirSync(folder, { recursive: true });
const server = await preview({ root: here(".."), preview: { host: "127.0.0.1" } });
const browser = await chromium.launch(launchOptions);
await inBrowser(browser, server.resolvedUrls.local[0]);
await icons(browser, server.resolvedUrls.local[0]);
await inTerminal(browser, "terminal-riddle", ["riddle", "--seed", "ember"], "");
await inTerminal(
  browser,
  "terminal-table",
  ["elimination", ...Object.entries(TABLE).flatMap(([name, value]) => [`--${name}`, value])],
  TABLE_KEYS,
);
await browser.close();
await server.close();
