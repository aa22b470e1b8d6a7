import { type Sharing, shareSceneOf } from "@tinderbox/engine/play";
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import { drawResult } from "./result-picture.ts";
import { ShareDialog } from "./ShareDialog.tsx";

function thisSite(): string {
  return location.origin + location.pathname;
}

async function openShareSheet(sharing: Sharing): Promise<void> {
  // The link is in the text, since some apps keep only one of `text` and `url`.
  const text = shareSceneOf(sharing, thisSite()).message.join("\n");
  const picture = sharing.card && (await drawResult(sharing.card));
  const withPicture = picture && { text, files: [picture] };
  await navigator.share(withPicture && navigator.canShare?.(withPicture) ? withPicture : { text });
}

interface Props {
  share(): Sharing;
  /** Goes straight to the dialog. */
  readonly asCode: boolean;
  onClose(): void;
}

/** Opens the device's share sheet as it is rendered, which must follow a tap or a key. The dialog stands in for it. */
export default function ShareSheet({ share, asCode, onClose }: Props): ReactNode {
  const sharing = share();
  // A sheet has no place for a note to the sender.
  const [usesSheet, setUsesSheet] = useState(!asCode && "share" in navigator && sharing.note === null);
  const hasOpened = useRef(false);
  const open = useEffectEvent(() => {
    if (!usesSheet || hasOpened.current) return;
    hasOpened.current = true;
    openShareSheet(sharing).then(onClose, (error: Error) =>
      error.name === "AbortError" ? onClose() : setUsesSheet(false),
    );
  });
  useEffect(() => open(), []);
  return usesSheet ? null : <ShareDialog sharing={sharing} site={thisSite()} onClose={onClose} />;
}
