// Double-taps every control of every dialog, menu and hint. They are found on the page, so new ones are covered.

import { expect } from "@playwright/test";
import { doubleTap } from "./fingers.ts";
import { ANSWER, askForHint, giveUp, PHONE, press, test } from "./player.ts";

const SIZES = [
  { width: 360, height: 640 },
  { width: 390, height: 844 },
  { width: 740, height: 360 },
];

const FIREBALL = "#/fireball?seed=ember";
const DICE = "#/elimination?seed=ember";

/** An address, and the way from there to a sheet. The sheets that it leads to are tried too. */
const STARTS = {
  "Fireball's menu": [FIREBALL, (page) => press(page, "Fire left-4", /^C3,/, "More")],
  "the answer": [FIREBALL, (page) => press(page, /^C3,/, /^F6,/, /^H8,/, /^J1,/, ANSWER)],
  "the cost of a hint": [FIREBALL, (page) => press(page, "Hint")],
  "Fireball's hint": [FIREBALL, askForHint],
  "the menu of an ending": [FIREBALL, (page) => giveUp(page).then(() => press(page, "More"))],
  "a riddle's hint": ["#/riddle?seed=ember", askForHint],
  "the dice's menu": [DICE, (page) => press(page, /^Sum/, "More")],
  "the dice's hint": [DICE, askForHint],
  "the dice's review": ["#/elimination?rolls=6+6,6+6", (page) => press(page, /^Sum/, "Review")],
};

/** The open dialog, or else the screen of a hint. */
const sheetOn = (page) => page.locator("dialog[open], .game:has([aria-label=Coach])").last();
const controlsOn = (page) => sheetOn(page).locator(":is(button, a, summary):not(.stage *, .game-bar *, .game-tools *, [data-quick])").filter({ visible: true });

/** It listens before the app does, and so also sees what the app stops. */
function watchTaps() {
  window.print = () => {};
  window.heard = [];
  window.clicks = [];
  addEventListener("click", (click) => window.clicks.push(click), true);
  for (const type of ["pointerdown", "pointerup", "click"])
    document.addEventListener(type, (event) => event.isTrusted && window.heard.push(type), true);
}

const dialogOn = (page) =>
  page.evaluate(() => {
    const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
    return dialog && `${dialog.querySelector("h2")?.textContent} ${dialog.querySelector("details")?.open}`;
  });

for (const viewport of SIZES)
  test.describe(`at ${viewport.width} × ${viewport.height}`, () => {
    test.use({ ...PHONE, viewport, reducedMotion: "reduce" });

    for (const [name, [address, open]] of Object.entries(STARTS))
      test(`a double tap is one tap in ${name}`, async ({ page }) => {
        await page.addInitScript(watchTaps);
        await page.goto("#/open");

        /** A fresh game, without the cost of loading the page again. */
        async function reach(path) {
          await page.goto("#/open");
          await page.evaluate(() => {
            localStorage.clear();
            sessionStorage.clear();
            dispatchEvent(new StorageEvent("storage"));
          });
          await page.goto(address);
          await open(page);
          for (const index of path) await controlsOn(page).nth(index).press("Enter");
          await sheetOn(page).waitFor();
          await page.locator("[aria-busy=true], dialog progress").first().waitFor({ state: "detached" });
        }

        const paths = [[]];
        const seen = new Set();
        for (const path of paths) {
          await reach(path);
          seen.add(await dialogOn(page));
          const labels = await controlsOn(page).allTextContents();
          expect(labels).not.toEqual([]);
          for (const [index, label] of labels.entries()) {
            if (index > 0) await reach(path);
            await page.evaluate(() => Object.assign(window, { heard: [], clicks: [] }));
            await doubleTap(page, controlsOn(page).nth(index));
            const effect = await page.evaluate(() => ({
              heard: window.heard,
              laterClicksThatAct: window.clicks.slice(1).filter((it) => it.detail && !it.defaultPrevented)
                .length,
            }));
            expect(effect, label).toEqual({
              heard: ["pointerdown", "pointerup", "click"],
              laterClicksThatAct: 0,
            });

            const next = await dialogOn(page);
            if (next && !seen.has(next)) paths.push([...path, index]);
            seen.add(next);
          }
        }
      });
  });
