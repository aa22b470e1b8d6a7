import type { Coach, Run } from "@tinderbox/engine/play";

/** What both modes play with. */
export interface AppContext {
  readonly run: Run;
  readonly coach: Coach;
  readonly dataFolder: string;
  /** The browser game that shared links lead to, if it has a public address. */ readonly site: string | null;
}
