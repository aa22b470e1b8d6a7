import { render } from "@testing-library/react";
import { expect, test } from "vitest";

test.each([
  ["出ました。 柱です。", "出ました。柱です。"],
  ["It came out. A post.", "It came out. A post."],
])("%s is shown as %s", (text, shown) => {
  expect(render(<p>{text}</p>).container.textContent).toBe(shown);
});
