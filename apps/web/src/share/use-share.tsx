import type { Sharing } from "@tinderbox/engine/play";
import { type ReactNode, useState } from "react";
import { withLateParts } from "../shell/fetch-late-parts.ts";
import { lateScreen } from "../shell/late-screen.tsx";
import { sitePlayWords } from "../words/site-play.ts";

export const Share = lateScreen(() => withLateParts(import("./ShareSheet.tsx")));

interface Sharer {
  send(): void;
  /** For the menu, where a device's share sheet would otherwise hide the codes. */
  readonly codeItem: false | { readonly label: string; onSelect(): void };
  readonly dialog: ReactNode;
}

/** Each press starts afresh: on Android the promise of the last share may never be settled. */
export function useShare(share: () => Sharing | null, onPress?: () => void): Sharer {
  const [press, setPress] = useState<{ count: number; asCode: boolean } | null>(null);
  function start(asCode: boolean): void {
    onPress?.();
    setPress({ count: (press?.count ?? 0) + 1, asCode });
  }
  return {
    send: () => start(false),
    codeItem: "share" in navigator && { label: sitePlayWords.shareCode(), onSelect: () => start(true) },
    dialog: press && (
      <Share key={press.count} asCode={press.asCode} share={share} onClose={() => setPress(null)} />
    ),
  };
}
