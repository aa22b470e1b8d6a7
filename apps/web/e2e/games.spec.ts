import { expect } from "@playwright/test";
import { DICE_GAMES, FIREBALL_GAMES } from "@tinderbox/engine/testing";
import {
  ANSWER,
  button,
  cannon,
  cell,
  PHONE,
  pause,
  press,
  query,
  shotList,
  status,
  test,
} from "./player.ts";

for (const [hand, device, act] of [
  ["mouse", {}, (target) => target.click()],
  ["touch", PHONE, (target) => target.tap()],
]) {
  test.describe(`by ${hand}`, () => {
    test.use(device);

    for (const { name, options, shots, answer: posts, headline, line } of FIREBALL_GAMES) {
      test(`Fireball: ${name}`, async ({ page }) => {
        await page.goto(`#/fireball?${query(options)}`);
        for (const shot of shots) await pause(page).then(() => act(cannon(page, shot.cannon)));
        await press(page, "More");
        await expect(shotList(page)).toHaveText(shots.map((shot) => `${shot.cannon} → ${shot.result}`));
        await press(page, "Close");
        for (const post of posts ?? []) await act(cell(page, post));
        for (const step of posts === null ? ["More", "Give up", /^Yes/] : [ANSWER, /^Yes/])
          await pause(page).then(() => act(button(page, step)));
        await expect(page.getByRole("heading", { name: headline, exact: true })).toBeInViewport();
        await expect(status(page).getByText(line)).toBeInViewport();
      });
    }

    for (const { name, options, moves, score } of DICE_GAMES) {
      test(`Elimination: ${name}`, async ({ page }) => {
        await page.goto(`#/elimination?${query(options)}`);
        for (const move of moves.flatMap((move) => (move === "quit" ? ["more", "quit", "yes"] : move))) {
          await act(button(page, new RegExp(`^${move}`, "i")));
          await pause(page);
        }
        await expect(page.getByText(`Score ${score}.`).first()).toBeVisible();
        await act(button(page, "Play again"));
        await expect(page.getByText(`Lowest this run ${score}`)).toBeVisible();
      });
    }
  });
}

test("a shot's result takes the place of the cannon at each end, outside the board", async ({ page }) => {
  await page.goto("#/fireball?layout=F4");
  await cannon(page, "left-3").click();
  const ends = [
    cannon(page, "left-3").locator(".marker.entry"),
    cannon(page, "top-E").locator(".marker.exit"),
  ];
  for (const end of ends) await expect(end).toBeVisible();
  expect(await ends[0].getAttribute("data-pair")).toMatch(/./);
  await expect(ends[1]).toHaveAttribute("data-pair", await ends[0].getAttribute("data-pair"));
  await expect(cannon(page, "top-E").locator(".gun")).toHaveCSS("opacity", "0");
  const [sign, first] = await Promise.all([ends[1], cell(page, "E1")].map((part) => part.boundingBox()));
  expect(sign.y + sign.height).toBeLessThanOrEqual(first.y);
});
