import {
  aboutParagraphs,
  type Coach,
  type Language,
  type Removal,
  type Run,
  type Settings,
} from "@tinderbox/engine/play";
import { version } from "../../../package.json";
import { terminalPagesWords } from "./words/terminal-pages.ts";

/** What both modes play with. */
export interface AppContext {
  readonly run: Run;
  readonly coach: Coach;
  readonly dataFolder: string;
  /** Where the export that is offered before erasing goes. */
  readonly exportFolder: string;
  eraseFiles(): Removal;
  /** A new run, to follow one whose data was erased. */
  startRun(): Run;
  /** What a choice in Settings comes to in this terminal. */
  languageFor(setting: Settings["language"]): Language;
  /** The browser game that shared links lead to, if it has a public address. */
  readonly site: string | null;
}

/** Only a write can tell, since nothing may have been saved yet. */
function canSave({ storage }: Run): boolean {
  try {
    storage.raw.write("write-test", "");
    storage.raw.remove("write-test");
    return true;
  } catch {
    return false;
  }
}

export function aboutLines({ run, dataFolder: folder }: AppContext): string[] {
  return [
    `Tinderbox ${version}`,
    ...aboutParagraphs().flatMap((paragraph) => ["", paragraph]),
    "",
    canSave(run) ? terminalPagesWords.keptIn({ folder }) : terminalPagesWords.notKept({ folder }),
  ];
}
