import type { AnyOpening, OpenRequest, Run, ScreenId } from "@tinderbox/engine/play";

/** A screen that no request opens. */
export type Page =
  | { readonly screen: "menu" }
  | { readonly screen: Exclude<ScreenId, "fireball" | "riddle" | "make"> }
  | { readonly screen: "lesson"; readonly id: string };

/** Where a command or a menu row leads, in either mode. */
export type Destination = Page | AnyOpening;

export function destinationOf(run: Run, wanted: Page | OpenRequest): Destination {
  return "screen" in wanted ? wanted : run.open(wanted);
}

/** After the last lesson comes the list of chapters. */
export function toLesson(id: string | null): Page {
  return id === null ? { screen: "learn" } : { screen: "lesson", id };
}
