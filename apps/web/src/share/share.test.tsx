import { screen } from "@testing-library/react";
import { expect, onTestFinished, test, vi } from "vitest";
import { more, press, visit } from "../../test/site.tsx";

/** Gives up a game on a device whose share sheet answers as `answer` does, and presses Share. */
async function shareResult(answer) {
  const share = vi.fn(answer);
  navigator.share = share;
  onTestFinished(() => delete navigator.share);
  visit("#/fireball?layout=F4");
  more();
  press("Give up");
  press(/^Yes/);
  await screen.findByText("Share", { selector: "button" });
  press("Share");
  await vi.waitFor(() => expect(share).toHaveBeenCalledOnce(), 10_000);
  return share;
}

test("each press starts a share at once, though the last one never ends", async () => {
  const share = await shareResult(() => new Promise(() => {}));
  press("Share");
  const words = [{ text: expect.stringMatching(/^Tinderbox/) }];
  expect(share.mock.calls).toEqual([words, words]);
});

test("a share that is refused while the last one hangs opens the dialog", async () => {
  const share = await shareResult(() => new Promise(() => {}));
  share.mockRejectedValue(new DOMException("", "InvalidStateError"));
  press("Share");
  await screen.findByText("Other codes");
});
