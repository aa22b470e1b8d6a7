import { type Sharing, shareSceneOf } from "@tinderbox/engine/play";
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import { ShareDialog } from "./ShareDialog.tsx";
import { thisSite } from "./this-site.ts";

interface Props {
  share(): Sharing | null;
  /** Goes straight to the dialog. */
  readonly asCode: boolean;
  onClose(): void;
}

/** Opens the device's share sheet as it is rendered, which must follow a tap or a key. The dialog stands in for it. */
export default function ShareSheet({ share, asCode, onClose }: Props): ReactNode {
  const [sharing] = useState(share);
  // A sheet has no place for a note to the sender.
  const [usesSheet, setUsesSheet] = useState(!asCode && "share" in navigator && sharing?.note === null);
  const hasOpened = useRef(false);
  const open = useEffectEvent(async () => {
    if (!sharing || !usesSheet || hasOpened.current) return;
    hasOpened.current = true;
    try {
      // Text alone, with the link in it: some apps keep only one of `text`, `url` and `files`.
      await navigator.share({ text: shareSceneOf(sharing, thisSite()).message.join("\n") });
    } catch (error) {
      if ((error as Error).name !== "AbortError") setUsesSheet(false);
    }
  });
  useEffect(() => void open(), []);
  return sharing && !usesSheet && <ShareDialog sharing={sharing} site={thisSite()} onClose={onClose} />;
}
