import { render } from "@testing-library/react";
import { expect, test } from "vitest";
import { Streak } from "./Streak.tsx";

test("a long streak's digits are grouped", () => {
  expect(render(<Streak days={1234} />).container.textContent).toContain("1,234");
});
