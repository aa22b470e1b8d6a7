// The lesson that the player has come to. It is this device's own, and is not exported.
import * as v from "valibot";
import type { Run } from "../run.ts";
import type { CourseOverview } from "./outline.ts";
import { COURSE_PARTS, courseOverview } from "./outline.ts";

const KEY = "course-place";

export function placeOf({ storage }: Pick<Run, "storage">): string | null {
  return storage.readJson(KEY, v.string());
}

export function keepPlace(run: Pick<Run, "storage">, id: string): void {
  if (placeOf(run) !== id) run.storage.write(KEY, JSON.stringify(id));
}

/** Both parts of the course, as they stand for this player. */
export function coursePartsOf(run: Pick<Run, "storage" | "course">): CourseOverview[] {
  return COURSE_PARTS.map((part) => courseOverview(run.course.getSnapshot(), placeOf(run), part));
}

/** The part to put forward. That is the second only for a player who has taken it up, and has not finished it. */
export function courseOf(run: Pick<Run, "storage" | "course">): CourseOverview {
  const [first, second] = coursePartsOf(run) as [CourseOverview, CourseOverview];
  const isThere = second.chapters.some(({ boards }) => boards.includes(placeOf(run) ?? ""));
  return second.isBegun && second.next !== null && (isThere || first.next === null) ? second : first;
}
