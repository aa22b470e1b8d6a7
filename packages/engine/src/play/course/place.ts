// The lesson that the player has come to. It is this device's own, and is not exported.
import * as v from "valibot";
import type { Run } from "../run.ts";
import type { CourseOverview } from "./outline.ts";
import { courseOverview } from "./outline.ts";

const KEY = "course-place";

export function placeOf({ storage }: Pick<Run, "storage">): string | null {
  return storage.readJson(KEY, v.string());
}

export function keepPlace(run: Pick<Run, "storage">, id: string): void {
  if (placeOf(run) !== id) run.storage.write(KEY, JSON.stringify(id));
}

/** The course as it stands for this player. */
export function courseOf(run: Pick<Run, "storage" | "course">): CourseOverview {
  return courseOverview(run.course.getSnapshot(), placeOf(run));
}
