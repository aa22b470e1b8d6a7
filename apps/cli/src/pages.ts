import { ABOUT } from "@tinderbox/engine/play";
import { version } from "../../../package.json";
import type { AppContext } from "./app-context.ts";

export function aboutLines({ dataFolder }: AppContext): string[] {
  return [
    `Tinderbox ${version}`,
    ...ABOUT.flatMap((paragraph) => ["", paragraph]),
    "",
    `Games are kept in ${dataFolder}`,
  ];
}
