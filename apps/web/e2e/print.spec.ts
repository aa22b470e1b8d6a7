import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { button, giveUp, more, press, test } from "./player.ts";

test.use({ colorScheme: "dark" });

const BUTTON_WORDS = /Print|Other riddles|Show the|How many|Give up|Share|Undo|Menu|More|Home|Stats|Settings/;
const codesIn = (text) => [...text.matchAll(/Code ((?:[\dA-Z]{4} )+[\dA-Z]+)/g)].map(([, code]) => code);

/** Safari prints about 7% larger than Chromium. */
const PAPERS = ["A5", "A4", "Letter", "A3"].flatMap((format) =>
  [false, true].flatMap((landscape) => [1, 1.07].map((scale) => ({ format, landscape, scale }))),
);

/** The text of each page, printed with backgrounds off. */
async function printedPages(page, paper = { format: "A4" }) {
  const input = await page.pdf(paper);
  return execFileSync("pdftotext", ["-layout", "-", "-"], { input, encoding: "utf8" })
    .split("\f")
    .slice(0, -1);
}

/** The first page as rows of greys, from 0 for black to 255. */
function greysOf(input) {
  const picture = execFileSync("pdftoppm", ["-gray", "-r", "100", "-l", "1", "-"], { input });
  const [head, width, height] = /^P5\s(\d+) (\d+)\s255\s/.exec(picture.toString("latin1", 0, 30));
  return Array.from({ length: height }, (_, row) =>
    picture.subarray(head.length + row * width).subarray(0, width),
  );
}

async function openSheet(page, count) {
  await page.goto(`#/print?grade=easy&count=${count}&seed=7`);
  await expect(page.getByText(/^Code /)).toHaveCount(count);
}

test("a sheet prints four to a page, with rules and codes, and the answers last", async ({ page }) => {
  for (const [count, perPage] of [
    [1, [1]],
    [4, [4]],
    [5, [4, 1]],
    [12, [4, 4, 4]],
  ]) {
    await openSheet(page, count);
    for (const paper of count === 12 ? PAPERS : [{ format: "A4" }, { format: "Letter", scale: 1.07 }]) {
      const pages = await printedPages(page, paper);
      expect(
        pages.map((text) => codesIn(text).length),
        `${count} on ${JSON.stringify(paper)}`,
      ).toEqual([...perPage, 0]);
      expect(new Set(codesIn(pages.join())).size).toBe(count);
      expect(pages.join()).not.toMatch(BUTTON_WORDS);
      expect(pages.pop().match(/and [A-L]\d/g)).toHaveLength(count);
      for (const text of pages) {
        expect(text).toContain("Posts are hidden");
        expect(text).not.toMatch(/Answers|\b[A-L]\d\b/);
      }
    }
  }
});

test("a printed code opens a riddle that the printed answer solves, as practice", async ({ page }) => {
  await openSheet(page, 1);
  const [riddle, answers] = await printedPages(page);
  await page.goto(`#/open/${codesIn(riddle)[0]}`);
  await press(page, ...answers.match(/\b[A-L]\d\b/g).map((cell) => new RegExp(`^${cell},`)));
  await expect(page.getByRole("main")).toContainText("Solved");
  await expect(page.getByRole("main")).toContainText("practice");
});

test("a riddle prints black on white with its grid, and the same once it is over", async ({ page }) => {
  await page.goto("#/riddle?grade=easy&seed=7");
  await press(page, "More");
  await expect(button(page, "Print")).toBeVisible();
  await press(page, "Close");
  const pages = await printedPages(page, { format: "Letter" });
  expect(pages.map((text) => codesIn(text).length)).toEqual([1]);
  expect(pages[0]).not.toMatch(BUTTON_WORDS);

  const greys = greysOf(await page.pdf());
  const isRuled = greys.map((row) => row.filter((grey) => grey < 128).length > row.length / 2);
  const lines = isRuled.filter((ruled, row) => ruled && !isRuled[row - 1]);
  // Eight for the seven rows, and one on each side of the rules.
  expect(lines).toHaveLength(8 + 2);
  const withBackgrounds = greysOf(await page.pdf({ printBackground: true }));
  expect([withBackgrounds[0][0], withBackgrounds.at(-9)[9]]).toEqual([255, 255]);

  await giveUp(page);
  await press(page, "Solution");
  await expect(page.getByRole("main")).toContainText("page 1");
  expect(Buffer.concat(greysOf(await page.pdf())).equals(Buffer.concat(greys))).toBe(true);
});

test.describe("on a slow connection", () => {
  test.use({ serviceWorkers: "block" });

  test("Print is offered only once the riddle's paper has come", async ({ page }) => {
    let release = () => {};
    const isReleased = new Promise((resolve) => (release = resolve));
    await page.route(/PrintedRiddle/, (route) => isReleased.then(() => route.continue()));
    await page.goto("#/riddle?grade=easy&seed=7");
    await press(page, "More");
    await expect(button(page, "Give up")).toBeVisible();
    await expect(button(page, "Print")).toBeHidden();

    release();
    await expect(button(page, "Print")).toBeVisible();
    expect((await printedPages(page)).map((text) => codesIn(text).length)).toEqual([1]);
  });
});

test("the editor's largest riddle prints whole on one page of any paper", async ({ page }) => {
  await page.goto("#/make?size=12&layout=C3,J4,F9");
  await press(page, "Make it a riddle");
  await press(page, "More");
  await expect(button(page, "Print")).toBeVisible();
  await press(page, "Close");
  for (const paper of PAPERS) {
    const codesByPage = (await printedPages(page, paper)).map((text) => codesIn(text).length);
    expect.soft(codesByPage, JSON.stringify(paper)).toEqual([1]);
  }
});

test("a sheet from the New riddle dialog outlasts a reload, and shows its answers when asked", async ({
  page,
}) => {
  await page.goto("#/riddle?grade=easy&seed=7");
  await more(page, /^New/, "Print a sheet of riddles");
  await page.getByLabel("Grade").selectOption("easy");
  await page.getByLabel("How many").selectOption("2");
  const codes = page.getByText(/^Code /);
  await expect(codes).toHaveCount(2);
  const dealt = await codes.allTextContents();
  await page.reload();
  await expect(codes).toHaveText(dealt);

  const answers = page.getByRole("heading", { name: "Answers" });
  await expect(answers).toBeHidden();
  await press(page, "Show the answers");
  await expect(answers).toBeVisible();
});

test("a twist prints with its rule, on a sheet of one page and from its own screen", async ({ page }) => {
  await page.goto("#/print?twist=turns,embers&count=4&seed=7");
  await expect(page.getByText(/^Code /)).toHaveCount(4);
  const pages = await printedPages(page, { format: "A5", landscape: true, scale: 1.07 });
  expect(pages.map((text) => codesIn(text).length)).toEqual([4, 0]);

  await page.goto("#/riddle?twist=mirrors&seed=7");
  await expect(page.locator(".printed-riddle")).toBeAttached();
  expect(await printedPages(page)).toEqual([expect.stringContaining("A mirror turns a ball")]);
});

test("a bad count is refused", async ({ page }) => {
  await page.goto("#/print?count=13");
  await expect(page.getByRole("alert").filter({ hasText: "from 1 to 12" })).toBeVisible();
});

test("a riddle's picture is saved, or sent where files can be, and shows no marks", async ({ page }) => {
  async function openPicture(...cells) {
    await page.goto("#/riddle?twist=mirrors,tangle&seed=7");
    await press(page, ...cells);
    await giveUp(page);
    await more(page, "Share as a picture");
  }
  await openPicture();
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save")]);
  const saved = readFileSync(await download.path());

  await page.goto("#/");
  await page.evaluate(() => localStorage.clear());
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files }) => {
      window.sent = [...new Uint8Array(await files[0].arrayBuffer())].join();
    };
  });
  await page.reload();
  await openPicture(/^A1,/);
  await press(page, "Send");
  await page.waitForFunction((bytes) => window.sent === bytes, [...saved].join());
});

test.describe("in the longest language", () => {
  test.use({ locale: "de" });

  test("the longest rules leave a printer its margin on the smallest paper", async ({ page }) => {
    await page.goto("#/print?twist=turns,embers&count=4&seed=7");
    await expect(page.locator(".paper-code")).toHaveCount(4);
    const greys = greysOf(await page.pdf({ format: "A5", landscape: true, scale: 1.07 }));
    // 20 rows are 5 mm.
    expect(Math.min(...Buffer.concat(greys.slice(-20)))).toBe(255);
  });
});
