import { expect, test } from "vitest";
import { exported, imported, newRun, otherDevice } from "../../test/games.ts";

test("a window that is out of date loses nothing that another has done", () => {
  const first = newRun();
  const older = newRun(first.world);
  first.run.course.add(["head-on", "dice"]);
  older.run.course.add(["deduction"]);
  expect(newRun(first.world).run.course.getSnapshot()).toEqual(["deduction", "dice", "head-on"]);
});

test("progress travels with an export, and merges by union", () => {
  const [from, to] = [newRun(), otherDevice()];
  from.run.course.add(["head-on"]);
  to.run.course.add(["dice"]);
  imported(to, exported(from));
  expect(to.run.course.getSnapshot()).toEqual(["dice", "head-on"]);
});
