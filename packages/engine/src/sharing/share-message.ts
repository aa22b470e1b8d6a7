// The text and the link that carry a code to a friend.
import { codesWords } from "../words/codes.ts";
import type { Sharing } from "./sharing.ts";

export function linkToCode(site: string, code: string): string {
  return `${site}#/open/${code}`;
}

/** The site's address; null if it leads only to the computer that it is opened on. */
export function publicSite(address: string | undefined): string | null {
  const host = /^(?:https?:\/\/)?(?:[^/@]*@)?(\[[^\]]*\]|[^/:?#]*)/i.exec(address?.trim() ?? "")?.[1] ?? "";
  const isLocal = /^(|file|(.*\.)?localhost\.?|127(\.\d+)+|0\.0\.0\.0|\[::1?\])$/i.test(host);
  return address === undefined || isLocal ? null : address.trim();
}

/** What to paste in a chat: the result if there is one, and the way to the puzzle. */
export function messageFor({ result, puzzleCode, isDare }: Sharing, site: string | null): string[] {
  const words = result.length > 0 ? [...result] : [codesWords.unfinishedGame()];
  if (isDare) words.push(codesWords.dare());
  if (site !== null) return [...words, linkToCode(site, puzzleCode)];
  return [
    ...words,
    codesWords.puzzleCode({ code: puzzleCode }),
    // Not prose: a command to type.
    codesWords.howToOpen({ command: "tinderbox open" }),
  ];
}

/** Everything that a Share screen shows. */
export interface ShareScene {
  /** What `message` is. */
  readonly label: string;
  /** What to paste in a chat. */
  readonly message: readonly string[];
  /** The other things to copy. */
  readonly others: readonly { readonly label: string; readonly text: string }[];
  readonly note: string | null;
  /** All of it, for a terminal. */
  readonly lines: readonly string[];
}

/** `address` is where the browser game is, if that is known. */
export function shareSceneOf(sharing: Sharing, address: string | null | undefined): ShareScene {
  const { puzzleCode, gameCode, result, note } = sharing;
  const site = publicSite(address ?? undefined);
  const message = messageFor(sharing, site);
  const moves =
    gameCode === null
      ? []
      : [{ label: codesWords.movesLabel(), text: site === null ? gameCode : linkToCode(site, gameCode) }];
  return {
    label: sharing.label ?? (result.length > 0 ? codesWords.resultLabel() : codesWords.puzzleLabel()),
    message,
    others: [...moves, { label: codesWords.codeLabel(), text: puzzleCode }],
    note,
    lines: [
      ...message,
      ...(site === null ? [] : ["", codesWords.puzzleCode({ code: puzzleCode })]),
      ...(gameCode === null ? [] : ["", codesWords.gameCode({ code: gameCode })]),
      ...(note === null ? [] : [note]),
    ],
  };
}
