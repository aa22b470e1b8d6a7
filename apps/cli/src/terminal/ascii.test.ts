import { expect, test } from "vitest";
import { toAscii } from "./ascii.ts";

test.each([
  ["► Zoë 12", "> Zoe 12"],
  ["Zoe\u0308 12", "Zoe 12"],
  ["► 赤青 12", "> ???? 12"],
  ["👨‍👩‍👧 12", "?? 12"],
])("without UTF-8, %s keeps its width", (text, shown) => {
  expect(toAscii(text)).toBe(shown);
});
