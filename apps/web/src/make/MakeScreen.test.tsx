import { fireEvent, screen } from "@testing-library/react";
import { expect, test } from "vitest";
import { press, visit } from "../../test/site.tsx";

test("a riddle that is printed from the editor is practice for its maker", async () => {
  const { session } = visit("#/make?layout=C3,F6");
  await screen.findByText("Make it a riddle", {}, { timeout: 10_000 });
  press("Make it a riddle");
  const printed = await screen.findByText(/^Code /, {}, { timeout: 10_000 });
  fireEvent(window, new Event("beforeprint"));
  const { match } = session.run.open({ code: printed.textContent.replace("Code ", "") });
  expect(match.standing).not.toBe("counted");
});
