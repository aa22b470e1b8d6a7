import { expect } from "@playwright/test";
import { answer, button, PHONE, press, status, test } from "./player.ts";
import { mockSite, SITE } from "./public-site.ts";

test.use({ ...PHONE, baseURL: SITE });
test.beforeEach(({ context }) => mockSite(context));

async function messageFrom(page, share = "Share this puzzle") {
  await press(page, share);
  return page.getByRole("textbox").first().inputValue();
}

const linkIn = (message) => /https:\S+/.exec(message)[0];

test("an exchange goes by links through two profiles and back, and both show the same verdict", async ({
  page: red,
  browser,
}) => {
  const blue = await browser.newPage(PHONE);
  await mockSite(blue.context());
  await red.goto("#/make?size=6&layout=B2,E4");
  await blue.goto(linkIn(await messageFrom(red)));
  await press(blue, "Fire left-1", "Fire left-2");
  await blue.reload();
  await press(blue, /^B2,/, /^E4,/);
  await answer(blue);
  await press(blue, "Hide one back", /^C2,/);
  await expect(button(blue, "Share this puzzle")).toBeDisabled();
  await blue.reload();
  await expect(blue.getByText("Hide 1 more post.")).toBeVisible();
  await press(blue, /^D5,/);
  const reply = await messageFrom(blue);
  expect(reply).toContain("I solved yours in 2 shots. Now find mine.");

  await red.goto(linkIn(reply));
  await red.reload();
  await expect(status(red)).toContainText("Your friend solved your puzzle in 2 shots.");
  await press(red, "Fire left-1", /^C2,/, /^D5,/);
  await expect(status(red)).toContainText("Your friend solved your puzzle in 2 shots.");
  await answer(red);
  await expect(status(red)).toContainText("You win this exchange");
  await expect(button(red, "Hide one back")).toBeInViewport();

  const last = await messageFrom(red, "Share");
  expect(last).toContain("I win this exchange.");
  await blue.goto(linkIn(last));
  await expect(status(blue)).toContainText("You lose this exchange");
  await blue.reload();
  for (const words of ["You lose this exchange", "2 shots", "1 shot"])
    await expect(status(blue)).toContainText(words);
  await press(blue, "Hide one back");
  await expect(blue.getByText("Hide 2 posts for your friend.")).toBeVisible();
  await blue.close();
});

test("the address for hiding one back needs a friend's finished puzzle", async ({ page }) => {
  await page.goto("#/hide-back/nosuchgame");
  await expect(page.getByRole("alert")).toContainText("You can hide one back once");
});
