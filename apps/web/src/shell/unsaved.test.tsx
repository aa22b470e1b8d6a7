import { act, screen } from "@testing-library/react";
import { afterEach, expect, test, vi } from "vitest";
import { fire, more, press, visit } from "../../test/site.tsx";
import { localStore } from "./local-store.ts";
import { keepOfflineCopy } from "./offline-copy.ts";

vi.mock("../stats/StatsScreen.tsx", () => ({
  default() {
    throw new Error("A screen that cannot be drawn");
  },
}));

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

function playWithFullStorage() {
  for (const method of ["write", "swap"])
    vi.spyOn(localStore, method).mockImplementation(() => {
      throw new Error("The storage is full");
    });
  const { session } = visit("#/fireball?seed=ember");
  fire("top-A");
  expect(session.run.storage.hasUnsaved).toBe(true);
  return session;
}

test("where nothing can be saved, New puzzle does not say that the game is kept", async () => {
  playWithFullStorage();
  more();
  press("New puzzle");
  await screen.findByText("Custom board", {}, { timeout: 10_000 });
  expect(screen.getByRole("dialog").textContent).not.toContain("is kept");
});

test("where nothing can be saved, the crash screen does not say that the game is kept", async () => {
  vi.spyOn(console, "error").mockImplementation(() => {});
  const session = playWithFullStorage();
  act(() => session.go("#/stats"));
  const message = await screen.findByText(/could not be drawn/, {}, { timeout: 10_000 });
  expect(message.textContent).not.toContain("is kept");
});

async function waitingRelease() {
  const { session } = visit("#/");
  const registration = Object.assign(new EventTarget(), { waiting: { postMessage() {} } });
  const workers = Object.assign(new EventTarget(), { controller: {}, register: async () => registration });
  vi.stubGlobal("navigator", { language: "en", serviceWorker: workers });
  const reload = vi.spyOn(location, "reload").mockImplementation(() => {});
  await act(() => keepOfflineCopy(session));
  return { reload, takeOver: () => act(() => void workers.dispatchEvent(new Event("controllerchange"))) };
}

test("the tab that takes an update reloads", async () => {
  const { reload, takeOver } = await waitingRelease();
  press("Update");
  takeOver();
  expect(reload).toHaveBeenCalledOnce();
});

test("when another tab takes an update, this one reloads only when asked", async () => {
  const { reload, takeOver } = await waitingRelease();
  takeOver();
  expect(reload).not.toHaveBeenCalled();
  expect(screen.getByRole("alert").textContent).toContain("Another tab has updated");
  press("Update");
  expect(reload).toHaveBeenCalledOnce();
});
