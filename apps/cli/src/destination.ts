import { type AnyOpening, type OpenRequest, type Run, type ScreenId, unwrap } from "@tinderbox/engine/play";

/** A screen that no request opens. */
export type Page =
  | { readonly screen: "menu" }
  | { readonly screen: Exclude<ScreenId, "fireball" | "make"> }
  | { readonly screen: "lesson"; readonly id: string };

/** Where a command or a menu row leads, in either mode. */
export type Destination = Page | AnyOpening;

export type Dealing = Extract<AnyOpening, { kind: "dealing" }>;

export function destinationOf(run: Run, wanted: Page | OpenRequest): Destination {
  return "screen" in wanted ? wanted : run.open(wanted);
}

export function needsBook({ job }: Dealing): boolean {
  return job.name.startsWith("daily");
}

/** Loads the books of dailies, which is quicker than starting a worker. */
export async function dealFromBook({ job, finish }: Dealing): Promise<AnyOpening> {
  const { runJob } = await import("./book.ts");
  return finish(unwrap(runJob(job)));
}

/** After the last lesson comes the list of chapters. */
export function toLesson(id: string | null): Page {
  return id === null ? { screen: "learn" } : { screen: "lesson", id };
}
