import { aboutParagraphs, type Coach, type Run } from "@tinderbox/engine/play";
import { version } from "../../../package.json";

/** What both modes play with. */
export interface AppContext {
  readonly run: Run;
  readonly coach: Coach;
  readonly dataFolder: string;
  /** The browser game that shared links lead to, if it has a public address. */
  readonly site: string | null;
}

export function aboutLines({ dataFolder }: AppContext): string[] {
  return [
    `Tinderbox ${version}`,
    ...aboutParagraphs().flatMap((paragraph) => ["", paragraph]),
    "",
    `Games are kept in ${dataFolder}`,
  ];
}
