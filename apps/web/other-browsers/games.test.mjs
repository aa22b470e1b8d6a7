// The built site in Firefox and WebKit. The Chromium tests go into detail; these show that it works at all.
import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { preview } from "vite";
import { eventually, firefox, webkit } from "./drivers.mjs";

/** Long enough that the next click is not taken for half of a double click. */
const PAUSE_MILLISECONDS = 550;

for (const open of [firefox, webkit]) {
  describe(open.name, () => {
    let [server, browser] = [];
    before(async () => {
      server = await preview({
        root: fileURLToPath(new URL("..", import.meta.url)),
        preview: { host: "127.0.0.1", port: 0 },
      });
      browser = await open();
    });
    after(() => Promise.all([browser?.close(), server.close()]));

    const go = (hash) => browser.go(server.resolvedUrls.local[0] + hash);
    const sees = (pattern) =>
      eventually(async () => assert.match(await browser.evaluate("document.body.innerText"), pattern));
    async function press(...names) {
      for (const name of names) {
        await eventually(() =>
          browser.click(`//button[starts-with(@aria-label, "${name}") or starts-with(., "${name}")]`),
        );
        await setTimeout(PAUSE_MILLISECONDS);
      }
    }

    test("Fireball is played to a win, with a hint, par and the review", async () => {
      await go("#/fireball?level=easy&seed=ember");
      await press("Fire top-E", "Hint", "Show");
      await sees(/Hide/);
      await press("Hide", "F7,", "D8,", "H8,", "Answer", "Yes");
      await sees(/Solved in 1 shot!.*par \d/is);
      await press("Review");
      await sees(/Back to the game/);
    });

    test("a route is drawn, and marks the posts of its bends", async () => {
      await go("#/fireball?layout=G4,G8");
      await press("Fire left-5");
      const points = [];
      for (const name of ["Fire left-5", "F5,", "F7,", "Fire left-7"]) {
        const { x, y, width, height } = await browser.evaluate(
          `document.querySelector('[aria-label^="${name}"]').getBoundingClientRect().toJSON()`,
        );
        points.push({ x: Math.round(x + width / 2), y: Math.round(y + height / 2) });
      }
      await browser.drag(points);
      const posts = '[...document.querySelectorAll(".cell.post")].map((cell) => cell.dataset.cell)';
      await eventually(async () => assert.deepEqual(await browser.evaluate(posts), ["G4", "G8"]));
    });

    test("Elimination is played to its end, and is in the history after a reload", async () => {
      await go("#/elimination?rolls=4+3,2+5,6+5,4+5,4+5");
      await press("Values", "Values", "Sum", "Sum");
      await sees(/Score 44\..*your choices cost/is);
      await go("?again#/stats");
      await sees(/Score 44/);
    });

    test("a level chosen in the dialog is the one that is dealt", async () => {
      await go("#/fireball");
      await press("More", "New puzzle", "Hard");
      await sees(/24 shots left/);
    });

    test("the page that is open is underlined in the menu", async () => {
      await go("#/settings");
      await sees(/Motion/i);
      const line = await browser.evaluate(
        'getComputedStyle(document.querySelector("nav [aria-current]")).textDecorationLine',
      );
      assert.equal(line, "underline");
    });

    test("the editor survives 150 quick changes, and keeps its posts out of the address", async () => {
      await go("#/make");
      await sees(/Make a puzzle/);
      for (let change = 0; change < 151; change++)
        await browser.evaluate('document.querySelector("[data-cell=B2]").click()');
      await sees(/Fair/);
      assert.equal(await browser.evaluate("location.hash"), "#/make");
    });

    test("older games move to IndexedDB, and are there after a reload", async () => {
      await go("?plant#/about");
      await sees(/licence/i);
      await browser.evaluate("localStorage.clear()");
      await browser.evaluate(`[...Array(200).keys()].forEach((at) =>
          localStorage.setItem("tinderbox/games/number" + at, JSON.stringify({
            version: 1, id: "number" + at, game: "elimination", puzzle: "shut-the-box 45 15 13 54 23 25 61 42 22",
            log: ["quit"], practice: false, started: new Date(at * 1000), day: "1970-01-01", daily: null, par: null,
          })))`);
      await go("?move#/");
      const count = 'Object.keys(localStorage).filter((key) => key.includes("/games/")).length';
      await eventually(async () => assert.equal(await browser.evaluate(count), 50));
      await go("?moved#/stats");
      await sees(/200 games finished/);
    });
  });
}
