// Double-taps every control of every dialog, menu and hint. They are found on the page, so new ones are covered.

import { expect } from "@playwright/test";
import { doubleTapAt } from "./fingers.ts";
import { PHONE, test } from "./player.ts";

const SIZES = [
  { width: 360, height: 640 },
  { width: 390, height: 844 },
  { width: 740, height: 360 },
];

const FIREBALL = "#/fireball?seed=ember";
const DICE = "#/elimination?seed=ember";

/** An address, and how the buttons start that lead from there to a sheet. The dialogs that it opens are tried too. */
const STARTS = {
  "Fireball's menu": [FIREBALL, "Fire left-4", "C3,", "More"],
  "the answer": [FIREBALL, "C3,", "F6,", "H8,", "J1,", "Answer"],
  "the cost of a hint": [FIREBALL, "Hint"],
  "Fireball's hint": [FIREBALL, "Hint", "Show"],
  "a riddle's hint": ["#/riddle?seed=ember", "Hint", "Show"],
  "the dice's menu": [DICE, "Sum", "More"],
  "the dice's hint": [DICE, "Hint", "Show"],
  "the dice's review": ["#/elimination?rolls=6+6,6+6", "Sum", "Review"],
  "a duel's menu": ["#/duel?players=Red,computer&seed=ember", "Deal for me", "More"],
};

/** This runs in the page, because hundreds of games are set up, and a step from outside costs far more. */
function addTapWatcher() {
  const all = (selector, within = document) => [...within.querySelectorAll(selector)];
  const nameOf = (control) => control.ariaLabel ?? control.textContent.trim();
  const dialog = () => all("dialog[open]").at(-1);
  const controls = () =>
    (dialog()
      ? all("button, a, summary", dialog())
      : all(":is(.game-status, .game-actions) :is(button, a)")
    ).filter((control) => control.checkVisibility() && !control.matches("[data-quick]"));
  const pause = () => new Promise((resolve) => setTimeout(resolve));
  async function until(find) {
    do await pause();
    while (!find());
    return find();
  }

  let heard = [];
  let clicks = [];
  // The first listens before the app does, and so also sees what the app stops.
  addEventListener("click", (click) => click.detail > 0 && clicks.push(click), true);
  for (const type of ["pointerdown", "pointerup", "click"])
    document.addEventListener(type, (event) => event.isTrusted && heard.push(type), true);
  window.print = () => {};

  const dialogName = () =>
    dialog() && `${all("h2", dialog())[0].textContent} ${all("details[open]", dialog()).length}`;

  window.taps = {
    /** Starts afresh, presses the steps (names, or places in the sheet), and finds one control of the sheet. */
    async aim([address, ...steps], index) {
      location.hash = "#/open";
      await until(() => document.title.startsWith("Open a code"));
      localStorage.clear();
      sessionStorage.clear();
      dispatchEvent(new StorageEvent("storage"));
      location.hash = address;
      for (const step of steps) {
        const find = () =>
          typeof step === "number"
            ? controls()[step]
            : all("button").find((it) => nameOf(it).startsWith(step));
        (await until(find)).click();
      }
      await until(
        () => all("dialog[open], [aria-label=Coach]")[0] && !all("[aria-busy=true], dialog progress")[0],
      );
      const control = controls()[index];
      control.scrollIntoView({ block: "nearest" });
      const { x, y, width, height } = control.getBoundingClientRect();
      [heard, clicks] = [[], []];
      const point = { x: x + width / 2, y: y + height / 2 };
      return { name: nameOf(control), point, count: controls().length, from: dialogName() };
    },
    effect: () => ({
      heard,
      laterClicksThatAct: clicks.slice(1).filter((click) => !click.defaultPrevented).length,
      to: dialogName(),
    }),
  };
}

const ONE_TAP = { heard: ["pointerdown", "pointerup", "click"], laterClicksThatAct: 0 };

for (const viewport of SIZES)
  test.describe(`at ${viewport.width} × ${viewport.height}`, () => {
    test.use({ ...PHONE, viewport, reducedMotion: "reduce" });

    for (const [sheet, start] of Object.entries(STARTS))
      test(`a double tap is one tap in ${sheet}`, async ({ page }) => {
        await page.addInitScript(addTapWatcher);
        await page.goto("#/open");
        const paths = [start];
        const seen = new Set();
        for (const path of paths)
          for (let index = 0, count = 1; index < count; index++) {
            const aim = await page.evaluate((to) => window.taps.aim(...to), [path, index]);
            count = aim.count;
            seen.add(aim.from);
            await doubleTapAt(page, aim.point);
            const { to, ...effect } = await page.evaluate(() => window.taps.effect());
            expect(effect, aim.name).toEqual(ONE_TAP);
            if (to && !seen.has(to)) paths.push([...path, index]);
            seen.add(to);
          }
      });
  });
