import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname } from "node:path";
import { test as anyOrigin, expect } from "@playwright/test";
import { button, cannon, goTo, link, playFireball, press, shotList, test } from "./player.ts";

const untilOffline = (page) => page.waitForFunction(() => navigator.serviceWorker.controller !== null);

test("after one visit it reloads offline, with the game, the coach and the late-loading screens", async ({
  page,
  context,
}) => {
  await page.goto("#/fireball?layout=F4");
  await cannon(page, "left-10").click();
  await untilOffline(page);
  await context.setOffline(true);
  await page.reload();
  await press(page, "Hint");
  await expect(page.getByRole("region", { name: "Coach" })).toContainText("A good next shot");
  await goTo(page, "Learn");
  await expect(link(page, "Start the course")).toBeVisible();
  await page.goto("#/duel?players=novice,Red");
  await press(page, "Deal for me");
  await expect(page.getByRole("main")).toContainText("1 shot");
});

anyOrigin(
  "an offline copy is updated from one build to the next in every tab when the player says so, with the game kept",
  async ({ page, context }, info) => {
    const next = info.outputPath("next");
    const env = { ...process.env, SITE_ADDRESS: "https://next.example/" };
    execFileSync(
      process.execPath,
      ["node_modules/vite/bin/vite.js", "build", "--outDir", next, "--assetsDir", "next"],
      {
        env,
        stdio: "pipe",
      },
    );
    let folder = "dist";
    const types = { ".js": "text/javascript", ".css": "text/css", ".html": "text/html" };
    const server = createServer(({ url }, response) => {
      const path = url.replace(/\?.*/, "").replace(/\/$/, "/index.html");
      if (!existsSync(folder + path)) return response.writeHead(404).end();
      response.writeHead(200, { "content-type": types[extname(path)] ?? "application/octet-stream" });
      response.end(readFileSync(folder + path));
    }).listen(0, "127.0.0.1");
    await once(server, "listening");
    const preview = page.locator("meta[property='og:image']");

    await page.goto(`http://127.0.0.1:${server.address().port}/#/fireball`);
    await untilOffline(page);
    await cannon(page, "top-A").click();
    const other = await context.newPage();
    await other.goto(new URL("#/fireball?layout=F4", page.url()).href);
    await cannon(other, "left-10").click();
    folder = next;
    await page.reload();
    await expect(page.getByText("A new version is ready")).toBeVisible();
    await expect(preview).toHaveAttribute("content", "preview.png");
    // The new release must already hold all it needs, its words too.
    folder = "nowhere";

    await button(page, "Update").click();
    await expect(preview).toHaveAttribute("content", /next\.example/);
    await expect(other.getByRole("alert")).toContainText("Another tab has updated");
    await button(other, "Update").click();
    // The coach's script of the old build is gone.
    await expect(other.locator("meta[property='og:image']")).toHaveAttribute("content", /next\.example/);
    await press(other, "Hint");
    await expect(other.getByRole("region", { name: "Coach" })).toContainText("A good next shot");
    server.close();
    await context.setOffline(true);
    await page.reload();
    await expect(preview).toHaveAttribute("content", /next\.example/);
    await expect(shotList(page)).toHaveCount(1);
  },
);

test("it is installable, has a link preview and a security policy, and loads only what a game needs", async ({
  page,
  request,
}) => {
  await page.goto("#/fireball");
  await expect(cannon(page, "top-A")).toBeVisible();
  const scripts = await page.evaluate(() =>
    performance
      .getEntriesByType("resource")
      .map(({ name }) => name)
      .join(),
  );
  expect(scripts).toMatch(/assets\/index-/);
  expect(scripts).not.toMatch(/Duel|Review|Stats|Learn|Make|coach-worker/);

  const { icons, start_url } = await (await request.get("manifest.webmanifest")).json();
  const preview = await page.locator("meta[property='og:image']").getAttribute("content");
  expect(start_url).toBe("./");
  for (const picture of [...icons.map(({ src }) => src), preview]) {
    expect((await request.get(picture)).headers()["content-type"]).toBe("image/png");
  }
  await expect(page.locator("meta[http-equiv=Content-Security-Policy]")).toHaveAttribute(
    "content",
    /^default-src 'self'/,
  );
});

test.describe("with no service worker to fall back on", () => {
  test.use({ serviceWorkers: "block" });

  test("Try again brings a screen whose script failed", async ({ page }) => {
    await page.route("**/StatsScreen*", (route) => route.abort(), { times: 1 });
    await page.goto("#/stats");
    await press(page, "Try again");
    await expect(page.getByText("Finish a game")).toBeVisible();
  });

  test("and one whose words failed", async ({ page }) => {
    await page.route("**/StatsScreen*.en.js", (route) => route.abort(), { times: 1 });
    await page.goto("#/stats");
    await expect(page.getByRole("alert")).toContainText("could not be drawn");
    await press(page, "Try again");
    await expect(page.getByText("Finish a game")).toBeVisible();
  });

  test("a riddle is played before the late parts have come, and then it ends", async ({ page }) => {
    let release = () => {};
    const isReleased = new Promise((resolve) => (release = resolve));
    await page.route(/late-parts/, (route) => isReleased.then(() => route.continue()));
    await page.goto("#/riddle?grade=easy&seed=7");
    await press(page, "More", "Give up", /^Yes/);
    release();
    await expect(page.getByRole("heading", { name: /^Not solved/ })).toBeVisible();
  });

  for (const language of ["en", "en-XA"])
    test.describe(`in ${language}`, () => {
      test.use({ locale: language });

      test("a screen fetches only its own words, in one language", async ({ page }) => {
        const fetched = [];
        page.on("request", (request) => {
          const [, script, spoken] = /(\w+)-[\w-]{8}\.([\w-]+)\.js$/.exec(request.url()) ?? [];
          if (script) fetched.push(`${script} ${spoken}`);
        });
        await page.goto("#/");
        await page.locator(".home").waitFor();
        expect(fetched.splice(0)).toEqual([`index ${language}`]);
        await page.goto("#/settings");
        await page.locator(".setting").first().waitFor();
        // Erasing offers an export.
        expect(fetched.sort()).toEqual([`SettingsScreen ${language}`, `transfer ${language}`]);
      });
    });

  test("and a hint or a dice review whose worker failed", async ({ page, context }) => {
    await context.route("**/coach-worker*", (route) => route.abort());
    await page.goto("#/elimination?rolls=4+3,6+6,6+6");
    await press(page, "Hint");
    await expect(button(page, "Try again")).toBeVisible();
    await press(page, /^Sum/, /^Sum/, "Review");
    await expect(page.getByRole("dialog")).toContainText("could not answer");
    await context.unroute("**/coach-worker*");
    await press(page, "Try again");
    await expect(page.getByRole("dialog")).toContainText("came from");
  });

  test("a screen that fails shows a way back, and the game is kept", async ({ page }) => {
    await page.route("**/StatsScreen*", (route) => route.abort());
    await page.goto("#/fireball");
    await cannon(page, "top-A").click();
    await goTo(page, "Stats");
    await expect(page.getByRole("alert")).toContainText("Your game is kept.");
    await link(page, "Go to the home page").click();
    await playFireball(page);
    await expect(shotList(page)).toHaveCount(1);
  });
});
