import { expect } from "@playwright/test";
import { Run } from "@tinderbox/engine/play";
import { openMatch, TestWorld } from "@tinderbox/engine/testing";
import { giveUp, more, PHONE, press, quit, status, test } from "./player.ts";

test.use({ ...PHONE, reducedMotion: "reduce" });

/** What a friend sends after playing the dice out, or after giving up any other game. */
function codeOf(request) {
  const match = openMatch(new Run(new TestWorld()), { ...request, seed: "ember", isNew: true });
  const { store } = match;
  if (request.game === "duel") store.play({ kind: "hide", cells: [] });
  if (request.game !== "elimination" && request.game !== "table") store.play({ kind: "give-up" });
  while (!match.isOver) {
    const [tiles] = (store.view.box ?? store.view).removals;
    store.play(tiles ? { kind: "remove", tiles } : { kind: "throw", dice: 2 });
  }
  return match.share().puzzleCode;
}

async function giveUpDuel(page) {
  await press(page, "Deal for me");
  await giveUp(page);
}

async function endMatch(page) {
  await press(page, "Throw the dice");
  await more(page, "End the match", /end the match/i);
}

for (const [request, end, words] of [
  [{ game: "fireball" }, giveUp, /tie.*You.*Not solved.*Your friend.*Not solved/],
  [{ game: "riddle" }, giveUp, /tie.*You.*Not solved.*Your friend.*Not solved/],
  [{ game: "duel", players: "You,novice" }, giveUpDuel, /tie.*You.*Lost.*Your friend.*Lost/],
  [{ game: "elimination" }, quit, /friend did better.*You.*78.*Your friend.*\d/],
  [{ game: "table", players: "A,B,C,D,E,F" }, endMatch, /friend did better.*You.*early.*Your friend.*\d/],
])
  test(`the end of a friend's ${request.game} shows both results and the verdict on a phone`, async ({
    page,
  }) => {
    await page.goto(`#/open/${codeOf(request)}`);
    await end(page);
    const results = status(page).getByRole("region", { name: "Against your friend" });
    await expect(results).toContainText(words);
    await expect(results).toBeInViewport({ ratio: 1 });
  });
