import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { dailyPuzzle } from "../../../packages/engine/src/fireball/daily.ts";
import { setClock, winIn } from "../../../packages/engine/test/dailies.ts";
import { mark, newRun, openDaily, playAll } from "../../../packages/engine/test/games.ts";
import { answer, button, cannon, cell, giveUp, shotList, status, test } from "./player.ts";

const TODAY = "2027-01-25";
/** What 0.3.0 stored: a solved daily of 15 January with a friend's result, and a riddle under way. */
const RELEASED = JSON.parse(
  readFileSync(new URL("../../../packages/engine/test/released/v3/shelf.json", import.meta.url)),
);
const MISSING = "Your older games cannot be read";
const isGame = (key) => key.startsWith("games/");

/** That, then the dailies that make a streak of 10, then this many later games. The index is 0.3.0's. */
function history(count) {
  const device = newRun();
  for (let day = 16; day < 25; day++) {
    setClock(device, `2027-01-${day}`);
    winIn(openDaily(device.run), 3);
  }
  const records = () =>
    [...device.world.shelf.texts].flatMap(([key, text]) => (isGame(key) ? JSON.parse(text) : []));
  const dailies = records();
  for (const layout of ["B2,C5,H7", "C3,F7,I2", "D4,E8,G2"]) {
    const match = device.fireball({ layout });
    for (const column of "ABCDEFGHIJ") playAll(match, mark([`${column}1`], "empty"));
    winIn(match, 12, layout.split(","));
  }
  const played = records().slice(dailies.length);
  const later = Array.from({ length: count }, (_, at) => {
    const time = new Date(Date.parse("2027-01-24T13:00:00Z") + at * 1000).toISOString();
    return { ...played[at % played.length], id: `later${at}`, started: time, ended: time };
  });
  return [
    ...Object.entries({ ...RELEASED, "index/complete": "5" }),
    ...[...dailies, ...later].map((record, at) => [
      `games/${record.daily ? `daily${at}` : record.id}`,
      JSON.stringify(record.daily ? { ...record, id: `daily${at}` } : record),
    ]),
  ];
}

/** Stores as much of a history as fits. Returns its games' ids. */
async function plant(page, count) {
  await page.goto("licences.txt");
  const keys = await page.evaluate(
    (json) => {
      const entries = JSON.parse(json);
      try {
        for (const [key, text] of entries) localStorage.setItem(`tinderbox/${key}`, text);
      } catch {}
      return Object.keys(localStorage).map((key) => key.replace("tinderbox/", ""));
    },
    JSON.stringify(history(count)),
  );
  return keys.filter(isGame).map((key) => key.slice("games/".length));
}

function takeEveryByteLeft() {
  for (let size = 1 << 22; size >= 1; size >>= 1) {
    try {
      // One key, since a new one needs room for its name too, and would leave enough for a move.
      localStorage.setItem("x", (localStorage.getItem("x") ?? "") + "x".repeat(size));
    } catch {}
  }
}

/** Enough that most are moved. */
const MANY = 300;

const gamesInLocalStorage = (page) =>
  page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith("tinderbox/games/")).length);
const expectMoved = (page) => expect.poll(() => gamesInLocalStorage(page)).toBeLessThan(MANY / 2);
const finished = (page, count) => page.getByText(new RegExp(`^${count.toLocaleString("en")} games finished`));

async function exportFrom(page) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Export").press("Enter"),
  ]);
  return JSON.parse(readFileSync(await download.path(), "utf8"));
}

/** The planted games are there once each, with `newGames` more that were finished since. */
async function expectEverything(page, ids, { newGames = 0, streak = 10 } = {}) {
  await page.goto("./#/stats");
  // All but the riddle.
  await expect(finished(page, ids.length - 1 + newGames)).toBeVisible();
  await expect(page.locator(".streak strong").first()).toHaveText(`${streak}`);
  const { games, friends } = await exportFrom(page);
  const exported = new Set(games.map(({ id }) => id));
  expect([games.length, ids.filter((id) => !exported.has(id))]).toEqual([ids.length + newGames, []]);
  expect(friends["2an50zrki4wb2"]).toEqual(JSON.parse(RELEASED["friends/2an50zrki4wb2"]));
  await page.goto("./#/daily?date=2027-01-15");
  await expect(page.getByRole("region", { name: "Against your friend" })).toContainText("It is a tie.");
  await expect(page.getByRole("alert")).toHaveCount(0);
}

async function solveDaily(page) {
  await cannon(page, "top-A").click();
  for (const post of dailyPuzzle(TODAY).posts) await cell(page, post).click();
  await answer(page);
  await expect(status(page)).toContainText("A streak of 11");
}

test.use({ timezoneId: "UTC" });
test.beforeEach(({ context }) => context.clock.install({ time: new Date(`${TODAY}T12:00:00Z`) }));

test("local storage that 0.3.0 left full takes a new daily, and the streak goes on", async ({ page }) => {
  const ids = await plant(page, 12_000);
  expect(ids.length).toBeLessThan(12_000);
  await page.evaluate(takeEveryByteLeft);
  await page.goto("./#/daily", { waitUntil: "commit" });
  await expect(page.getByText("Making room")).toBeVisible();
  await solveDaily(page);
  await expect(page.getByText("Making room")).toHaveCount(0);
  await expect(page.getByRole("alert")).toHaveCount(0);
  await page.reload();
  await expectEverything(page, ids, { newGames: 1, streak: 11 });
});

/** Each stops a tab's work at one point, and sets `isStopped`. */
const STOPS = {
  "before the games are committed": () => {
    const { add } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.add = function (pack) {
      const keepOpen = () => this.count().addEventListener("success", keepOpen);
      keepOpen();
      const request = add.call(this, pack);
      request.addEventListener("success", () => Object.assign(window, { isStopped: true }));
      return request;
    };
  },
  "after they are committed, with none removed": () => {
    const { transaction } = IDBDatabase.prototype;
    const { add } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.add = function (pack) {
      this.transaction.hasAdded = true;
      return add.call(this, pack);
    };
    IDBDatabase.prototype.transaction = function (...options) {
      const made = transaction.apply(this, options);
      made.addEventListener("complete", (event) => {
        if (!made.hasAdded) return;
        event.stopImmediatePropagation();
        window.isStopped = true;
      });
      return made;
    };
  },
  "with some of them removed": () => {
    let removed = 0;
    for (const name of ["removeItem", "setItem"]) {
      const change = Storage.prototype[name];
      Storage.prototype[name] = function (key, text) {
        if (name === "removeItem" && key.includes("/games/")) window.isStopped = ++removed > 50;
        if (!window.isStopped) change.call(this, key, text);
      };
    }
  },
};

for (const [moment, stop] of Object.entries(STOPS)) {
  test(`a tab that closes ${moment} loses nothing`, async ({ page, context }) => {
    const ids = await plant(page, MANY);
    const closing = await context.newPage();
    await closing.addInitScript(stop);
    await closing.goto("./");
    await expect.poll(() => closing.evaluate(() => window.isStopped)).toBe(true);
    await closing.close();
    expect(await gamesInLocalStorage(page)).toBeGreaterThanOrEqual(ids.length - 50);

    await page.goto("./");
    await expectMoved(page);
    await page.reload();
    await expectEverything(page, ids);
  });
}

test("two tabs that move games at once both have each game once", async ({ page, context }) => {
  const ids = await plant(page, MANY);
  const other = await context.newPage();
  await Promise.all([page, other].map((tab) => tab.goto("./#/stats")));
  await expectMoved(page);
  for (const tab of [page, other]) await expectEverything(tab, ids);
});

test("the end of a game moves games, and an open tab still has them", async ({ page, context }) => {
  await page.goto("#/stats");
  await expect(button(page, "Export")).toBeVisible();
  const playing = await context.newPage();
  await playing.goto("#/fireball?seed=7");
  await cannon(playing, "top-A").click();
  const ids = await plant(await context.newPage(), MANY);
  await giveUp(playing);
  await expectMoved(page);
  // The game under way was among the ids.
  await expect(finished(page, ids.length - 1)).toBeVisible();
  await expectEverything(page, ids);
});

test("a move that finds local storage full makes room, and is saved", async ({ page, context }) => {
  await page.goto("#/fireball?seed=7");
  await cannon(page, "top-A").click();
  await plant(await context.newPage(), MANY);
  await expect.poll(() => gamesInLocalStorage(page)).toBeGreaterThan(MANY + 11);
  await page.evaluate(takeEveryByteLeft);
  await cannon(page, "top-B").click();
  await expectMoved(page);
  await expect(page.getByRole("alert")).toHaveCount(0);
  await page.reload();
  await expect(shotList(page)).toHaveCount(2);
});

function blockDatabase() {
  IDBFactory.prototype.open = () => {
    throw new DOMException("denied", "SecurityError");
  };
}

test("with IndexedDB blocked, games stay in local storage", async ({ page }) => {
  const ids = await plant(page, MANY);
  await page.addInitScript(blockDatabase);
  await page.goto("./#/daily");
  await solveDaily(page);
  await expectEverything(page, ids, { newGames: 1, streak: 11 });
  expect(await gamesInLocalStorage(page)).toBe(ids.length + 1);
});

test("games that were moved and cannot be read are reported, and come back", async ({ page, context }) => {
  const ids = await plant(page, MANY);
  await page.goto("./");
  await expectMoved(page);
  const blocked = await context.newPage();
  await blocked.addInitScript(blockDatabase);
  for (const address of ["./#/daily", "./#/stats"]) {
    await blocked.goto(address);
    await expect(blocked.getByRole("alert")).toContainText(MISSING);
  }
  await exportFrom(blocked);
  await expect(blocked.getByRole("status").filter({ hasText: MISSING })).toBeVisible();
  await blocked.close();
  await page.reload();
  await expectEverything(page, ids);
});

test("the site starts while IndexedDB hangs, and shows the games when they come", async ({
  page,
  context,
}) => {
  const ids = await plant(page, MANY);
  await page.goto("./");
  await expectMoved(page);
  await page.goto("licences.txt");
  await page.evaluate(() => {
    indexedDB.open("tinderbox").onsuccess = ({ target }) => {
      const packs = target.result.transaction("packs", "readwrite").objectStore("packs");
      const hold = () => window.isReleased || packs.count().addEventListener("success", hold);
      hold();
    };
  });
  const waiting = await context.newPage();
  await waiting.goto("./#/stats");
  await expect(waiting.getByRole("alert")).toContainText(MISSING);
  await page.evaluate(() => Object.assign(window, { isReleased: true }));
  await expect(finished(waiting, ids.length - 1)).toBeVisible();
  await expectEverything(waiting, ids);
});
