// The text and the link that carry a code to a friend.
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
export function messageFor({ result, puzzleCode }: Sharing, site: string | null): string[] {
  if (site !== null) return [...result, linkToCode(site, puzzleCode)];
  return [
    ...result,
    `Puzzle code: ${puzzleCode}`,
    'To play it in Tinderbox, choose "Open a code" or run: tinderbox open CODE',
  ];
}
