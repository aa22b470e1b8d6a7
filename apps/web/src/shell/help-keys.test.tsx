import { fireEvent, screen } from "@testing-library/react";
import { expect, test } from "vitest";
import { visit } from "../../test/site.tsx";

test.each([
  ["h", "#/daily", "Show a hint"],
  ["o", "#/daily", "Show the odds"],
  ["h", "#/riddle?date=today", "Show a hint"],
  ["h", "#/elimination?seed=1", "Show a hint"],
  ["h", "#/elimination?players=Red,Blue&seed=1", "Show a hint"],
])("the key %s asks before it costs the record of %s", async (key, address, yes) => {
  visit(address);
  fireEvent.keyDown((await screen.findAllByText("Hint"))[0], { key });
  expect(await screen.findByText(yes)).toBeDefined();
});
