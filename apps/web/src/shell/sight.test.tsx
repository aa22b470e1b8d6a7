import { act, fireEvent, screen } from "@testing-library/react";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { more, press, visit } from "../../test/site.tsx";

const pass = (seconds) => act(() => vi.advanceTimersByTimeAsync(seconds * 1000));
const isBoardHidden = () => document.querySelector(".game.board-hidden") !== null;

async function play(request) {
  const { session } = visit("#/");
  act(() => session.open(request));
  await act(() => vi.dynamicImportSettled());
  await vi.waitFor(() => screen.getByLabelText("Status"), { timeout: 10_000 });
  return session.visit.getSnapshot().destination.match;
}

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test("the menu stops a riddle's time, and leaves nothing of the riddle to read", async () => {
  const match = await play({ game: "riddle", grade: "easy", seed: "7" });
  more();
  const before = match.seconds;
  await pass(20);
  expect([match.seconds - before, isBoardHidden()]).toEqual([0, true]);
  expect(screen.getByRole("dialog").textContent).not.toContain("→");
  press("Close");
  await pass(20);
  expect([match.seconds - before > 10, isBoardHidden()]).toEqual([true, false]);
});

test.each(["table", "duel"])("the computers in a %s wait behind the menu", async (game) => {
  const match = await play({ game, players: "novice,novice", seed: "1" });
  more();
  const before = match.logWords.length;
  await pass(5);
  expect([match.logWords.length, isBoardHidden()]).toEqual([before, false]);
  press("Close");
  await pass(5);
  expect(match.logWords.length).toBeGreaterThan(before);
});

test("Pause hides the board, from the menu or by its key", async () => {
  await play({ game: "fireball", seed: "ember" });
  more();
  press("Pause");
  expect(isBoardHidden()).toBe(true);
  press("Go on");
  expect(isBoardHidden()).toBe(false);
  fireEvent.keyDown(document.body, { key: "." });
  expect(isBoardHidden()).toBe(true);
});
