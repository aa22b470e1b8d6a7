// Makes the docs' pictures, the icons and the link preview from the built apps. Needs Chromium and tmux.
// With names, as in `node scripts/pictures.mjs corner zigzag`, it makes only those.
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

async function open({ browser, address }, route, width) {
  const page = await browser.newPage({
    viewport: { width, height: 740 },
    colorScheme: "dark",
    reducedMotion: "reduce",
  });
  await page.goto(`${address}#/${route}`);
  return page;
}

const press = (page, name) => page.getByRole("button", { name, exact: true }).press("Enter");

/** Also makes the link preview. */
async function browserWin(site, name) {
  const page = await open(site, "fireball?seed=ember", 1200);
  for (const cannon of ["top-B", "right-5", "top-H", "right-8", "bottom-F"])
    await press(page, `Fire ${cannon}`);
  for (const button of [/^C3,/, /^D6,/, /^I7,/, /^I10,/, "Answer", /^Yes/]) await press(page, button);
  await page.getByText(/Gold.*Par/).waitFor();
  await page.locator(":focus").blur();
  await page.screenshot({ path: join(folder, `${name}.png`) });
  await page.setViewportSize({ width: 1200, height: 630 });
  await page.screenshot({ path: here("../public/preview.png") });
}

/** A duel against the computer, in mid-race. */
async function browserDuel(site, name) {
  const page = await open(site, "duel?players=You,computer&seed=ember", 1200);
  for (const button of [/^C3,/, /^H2,/, /^E6,/, /^H8,/, "Hide them"]) await press(page, button);
  for (const cannon of ["top-B", "right-5", "top-H", "left-8"]) {
    await press(page, `Fire ${cannon}`);
    await page.getByRole("heading", { name: "Computer's turn" }).waitFor();
    await page.getByRole("heading", { name: "Your turn" }).waitFor();
  }
  for (const button of [/^C2,/, /^J7,/]) await press(page, button);
  await page.getByText(/has found/).waitFor();
  await page.locator(":focus").blur();
  await page.screenshot({ path: join(folder, `${name}.png`) });
}

/** The board alone, after some presses. */
async function ofBoard(site, name, route, presses) {
  const page = await open(site, route, 380);
  for (const step of presses) await (typeof step === "function" ? step(page) : press(page, step));
  await setTimeout(1500);
  // A result's badges reach a little beyond the board.
  const { x, y, width, height } = await page.locator(".board").boundingBox();
  const clip = { x: x - 4, y: y - 4, width: width + 8, height: height + 8 };
  await page.screenshot({ path: join(folder, `${name}.png`), clip });
  await page.close();
}

async function inTerminal({ browser }, name, args, ...turns) {
  const home = mkdtempSync(join(tmpdir(), "tinderbox-"));
  const tmux = (...words) =>
    execFileSync("tmux", ["-u", "-S", join(home, "tmux"), ...words], { encoding: "utf8" });
  const command = ["env", "-u", "NO_COLOR", "FORCE_COLOR=2", `TINDERBOX_HOME=${home}`, process.execPath];
  tmux("new-session", "-d", "-x", "80", "-y", "24", ...command, here("../../cli/dist/tinderbox.js"), ...args);
  await setTimeout(1500);
  for (const keys of turns) {
    tmux("send-keys", "-l", keys);
    await setTimeout(4000);
  }
  const html = Anser.ansiToHtml(Anser.escapeForHtml(tmux("capture-pane", "-p", "-e").trimEnd()));
  tmux("kill-server");
  rmSync(home, { recursive: true });

  const page = await browser.newPage();
  const style =
    "width:80ch;margin:0;padding:16px;font:18px/21px 'DejaVu Sans Mono',monospace;color:#e8e4da;background:#12141c";
  await page.setContent(`<pre style="${style}">${html}</pre>`);
  await page.locator("pre").screenshot({ path: join(folder, `${name}.png`) });
}

async function icons({ browser, address }) {
  for (const size of [192, 512]) {
    const page = await browser.newPage({ viewport: { width: size, height: size } });
    // Full bleed, with the flame inside the part that a round mask keeps.
    await page.setContent(
      `<body style="margin:0;background:#171a24"><img src="${address}icon.svg" style="width:80%;margin:10%">`,
    );
    await page.screenshot({ path: here(`../public/icon-${size}.png`) });
  }
}

const TERMINAL_DUEL = ["duel", "--players", "Red,computer", "--seed", "ember"];
/** Red has the posts dealt, fires, and waits each time for the computer's shot. */
const TERMINAL_DUEL_KEYS = [
  "d:fire top-B\r",
  ":fire top-H\r",
  ":fire left-6\r",
  ":fire bottom-D\r",
  ":fire right-8\r:mark C2 J7\r",
];
const board =
  (route, ...presses) =>
  (site, name) =>
    ofBoard(site, name, route, presses);
const hint = (route, ...presses) => board(route, "Hint", "Show a hint", ...presses);
const blur = (page) => page.locator(":focus").blur();
const buttonOf = (page, name) => page.getByRole("button", { name, exact: true });

/** Reads on to the idea's last page, which shows all its posts. */
async function toIdea(page) {
  await buttonOf(page, "Hide").waitFor();
  for (let turn = 0; turn < 5; turn++) await page.keyboard.press("h");
}

/** Drags the ball from left-5 round two bends, and does not let go. */
async function drawRoute(page) {
  const cell = (name) => page.getByRole("button", { name: new RegExp(`^${name},`) });
  await buttonOf(page, "Fire left-5").hover();
  await page.mouse.down();
  for (const name of ["A5", "C5", "F5", "F6", "F7", "E7", "C7"]) await cell(name).hover();
}

/** Takes the first hint's posts, and opens the next hint. */
const SECOND_HINT = [
  async (page) => {
    await buttonOf(page, "Hide").waitFor();
    await page.keyboard.press("a");
  },
  "Hint",
];

const PICTURES = {
  "browser-win": browserWin,
  "browser-duel": browserDuel,
  "terminal-riddle": (site, name) => inTerminal(site, name, ["riddle", "--seed", "ember"], ""),
  "terminal-duel": (site, name) => inTerminal(site, name, TERMINAL_DUEL, ...TERMINAL_DUEL_KEYS),
  icons,
  drawing: board("fireball?size=8&layout=C2,G4,G8", "Fire top-B", /^C2,/, "Fire left-5", blur, drawRoute),
  "twist-embers": board("open/0FEXPAAMDPB4YW00SKHKHWX7VNJ7CJESSZE9APG", /^A1,/, /^H2,/, /^B4,/, /^G7,/, blur),
  "twist-tangle": board("open/0FZ9ZM645MC9BBABAY5M2GMQF9W1HSKGS0PAG88D", /^B2,/, /^C1,/, /^E8,/, blur),
  corner: hint("open/0BJGNMMD61GMT1T070", toIdea),
  "u-turn": hint("open/0A58KAAPT4X2HZ75R5CDG", ...SECOND_HINT, toIdea),
  zigzag: hint("open/094R53M8Q2PFWZG12Q5J6", ...SECOND_HINT, toIdea),
  bounce: hint("open/0ASKPV3P486K5V1C7J193XG", ...SECOND_HINT, toIdea),
  "long-way": hint("open/08TT7X11YRQYC4DN0R81D1JC", ...SECOND_HINT, toIdea),
  "two-jobs": hint("open/09D4SH0KWFKP81EBP23G", toIdea),
  "too-simple": hint("open/0A164NWBRAX2039YF1CAY7G6", ...SECOND_HINT),
  "first-shot": hint("fireball?seed=ember"),
  proof: hint("open/0BJGNMMD61GMT1T070", toIdea, (page) => page.keyboard.press("t")),
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PICTURES);
const unknown = names.find((name) => !Object.hasOwn(PICTURES, name));
if (unknown !== undefined) {
  console.error(`There is no picture "${unknown}". Choose from: ${Object.keys(PICTURES).join(", ")}.`);
  process.exit(2);
}

mkdirSync(folder, { recursive: true });
const server = await preview({ root: here(".."), preview: { host: "127.0.0.1" } });
const browser = await chromium.launch(launchOptions);
for (const name of names) await PICTURES[name]({ browser, address: server.resolvedUrls.local[0] }, name);
await browser.close();
await server.close();
