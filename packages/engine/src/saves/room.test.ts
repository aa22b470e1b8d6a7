import { expect, test } from "vitest";
import { MOST_ARCHIVED } from "./archive.ts";
import { shortageOf } from "./room.ts";

const warning = (figures) => shortageOf({ shelf: { all: 0, own: 0 }, archived: 0, estimate: {}, ...figures });

test.each([
  ["local storage", (share) => ({ shelf: { all: share * 5e6, own: share * 5e6 } })],
  ["the archive", (share) => ({ archived: share * MOST_ARCHIVED })],
  ["the quota", (share) => ({ archived: share * 1e7, estimate: { usage: share * 1e7, quota: 1e7 } })],
])("the warning comes at four fifths of %s", (_, filled) => {
  expect(warning(filled(0.79))).toBeNull();
  expect(warning(filled(0.81))).toBe("games");
});

test.each([
  { shelf: { all: 4_500_000, own: 1_000_000 } },
  { archived: 1e6, estimate: { usage: 9e6, quota: 1e7 } },
])("erasing is not advised where other data takes the room: %j", (figures) => {
  expect(warning(figures)).toBe("other-data");
});
