import { expect, test } from "vitest";
import { shortcutOf } from "./keyboards.ts";

test.each([
  ["Thai", "ๆร้่าสปแืทซฦ"],
  ["Hindi", "ौगपरकतंमलसछ\u095f"],
  ["Russian", "йШролдчстьЖ?"],
  ["Latin", "qIhjklxcnm:?"],
])("a %s keyboard's letters go by their place", (_, typed) => {
  expect([...typed].map(shortcutOf).join("")).toBe("qihjklxcnm:?");
});

test("Thai and Hindi numbers pick tiles, and an ASCII sign means itself", () => {
  expect([..."ๅภจช๒३-_"].map(shortcutOf).join("")).toBe("140=23-_");
});
