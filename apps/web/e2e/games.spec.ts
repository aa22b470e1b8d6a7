import { expect } from "@playwright/test";
import { DICE_GAMES, FIREBALL_GAMES } from "@tinderbox/engine/testing";
import { button, cannon, cell, PHONE, pause, query, shotList, test } from "./player.ts";

for (const [hand, device, act] of [
  ["mouse", {}, (target) => target.click()],
  ["touch", PHONE, (target) => target.tap()],
]) {
  test.describe(`by ${hand}`, () => {
    test.use(device);

    for (const { name, options, shots, answer, verdict } of FIREBALL_GAMES) {
      test(`Fireball: ${name}`, async ({ page }) => {
        await page.goto(`#/fireball?${query(options)}`);
        for (const shot of shots) await act(cannon(page, shot.cannon));
        await expect(shotList(page)).toHaveText(shots.map((shot) => `${shot.cannon} → ${shot.result}`));
        for (const post of answer ?? []) await act(cell(page, post));
        for (const step of answer === null ? ["Give up", "Yes, give up"] : [/^Check/])
          await pause(page).then(() => act(button(page, step)));
        await expect(page.getByText(verdict)).toBeInViewport();
      });
    }

    for (const { name, options, moves, score } of DICE_GAMES) {
      test(`Elimination: ${name}`, async ({ page }) => {
        await page.goto(`#/elimination?${query(options)}`);
        for (const move of [...moves, ...(moves.includes("quit") ? ["yes"] : [])]) {
          await act(button(page, new RegExp(`^${move}`, "i")));
          await pause(page);
        }
        await expect(page.getByText(`Score ${score}. New low score!`)).toBeVisible();
        await act(button(page, "Play again"));
        await expect(page.getByText(`Lowest this run ${score}`)).toBeVisible();
      });
    }
  });
}

test("markers appear in the gutter, between the cannons and the board", async ({ page }) => {
  await page.goto("#/fireball?layout=F4");
  await cannon(page, "left-3").click();
  const box = (target) => target.boundingBox();
  const marker = cannon(page, "top-E").locator(".marker.exit");
  await expect(marker).toBeVisible();
  const [gun, sign, first] = await Promise.all(
    [cannon(page, "top-E").locator(".gun"), marker, cell(page, "E1")].map(box),
  );
  expect(sign.y).toBeGreaterThanOrEqual(gun.y + gun.height);
  expect(sign.y + sign.height).toBeLessThanOrEqual(first.y);
  await expect(cannon(page, "left-3").locator(".marker.entry")).toHaveText("1");
});
