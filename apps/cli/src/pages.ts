// Pages of text that commands, plain mode and the full-screen app all show.

import type { Contest } from "@tinderbox/engine/play";
import { ABOUT, messageFor, type Sharing } from "@tinderbox/engine/play";
import { version } from "../../../package.json";
import type { AppContext } from "./app-context.ts";

export function sharingLines(sharing: Sharing, site: string | null): string[] {
  const { puzzleCode, gameCode, note } = sharing;
  return [
    ...messageFor(sharing, site),
    ...(site === null ? [] : ["", `Puzzle code: ${puzzleCode}`]),
    ...(gameCode === null ? [] : ["", `Game code, a spoiler with your moves: ${gameCode}`]),
    ...(note === null ? [] : [note]),
  ];
}

export function aboutLines({ dataFolder }: AppContext): string[] {
  return [
    `Tinderbox ${version}`,
    ...ABOUT.flatMap((paragraph) => ["", paragraph]),
    "",
    `Games are kept in ${dataFolder}`,
  ];
}

export function contestLines(contest: Contest | null): string[] {
  if (contest === null) return [];
  return contest.own
    ? [`You: ${contest.own.text}. Your friend: ${contest.friend.text}. ${contest.text}`]
    : [contest.text];
}
