import { savesWords } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { useState } from "react";
import { Button } from "../ui/Button.tsx";
import { useWatch } from "../ui/use-watch.ts";
import { siteWords } from "../words/site.ts";
import { useSession } from "./session.ts";

/** News that lies over the foot of the page, so that its coming moves nothing. */
function Toast({
  role,
  text,
  children,
}: {
  role: "alert" | "status";
  text: string;
  children: ReactNode;
}): ReactNode {
  return (
    <div className={`card toast ${role}`}>
      <p role={role} className="small">
        {text}
      </p>
      {children}
    </div>
  );
}

function StorageNotices(): ReactNode {
  const { run, lossMark } = useSession();
  const notices = useWatch(run.storage.notices);
  const loss = useWatch(lossMark);
  const [dismissed, setDismissed] = useState<readonly string[]>([]);
  const shown = notices.filter((notice) => !dismissed.includes(notice));
  if (loss !== null) shown.push(loss);
  if (shown.length === 0) return null;
  function dismiss(): void {
    setDismissed(notices);
    if (loss !== null) lossMark.dismiss();
  }
  return (
    <Toast role="alert" text={shown.join(" ")}>
      <Button look="quiet" onClick={dismiss}>
        {siteWords.dismiss()}
      </Button>
    </Toast>
  );
}

/** Streaks and records may be wrong meanwhile. The statistics say so themselves. */
function MissingGames(): ReactNode {
  const { run, storageChanges, visit } = useSession();
  const { page } = useWatch(visit);
  const [isDismissed, setDismissed] = useState(false);
  useWatch(storageChanges);
  if (isDismissed || page === "stats" || !run.saves.isArchiveMissing) return null;
  return (
    <Toast role="alert" text={savesWords.archiveMissing()}>
      <Button look="quiet" onClick={() => setDismissed(true)}>
        {siteWords.dismiss()}
      </Button>
    </Toast>
  );
}

function UpdateOffer(): ReactNode {
  const { update, run } = useSession();
  const accept = useWatch(update);
  // Updating reloads the page, which would lose a game that could not be stored.
  if (accept === null || run.storage.hasUnsaved) return null;
  return (
    <Toast role="status" text={siteWords.updateReady()}>
      <Button onClick={() => run.storage.hasUnsaved || accept()}>{siteWords.update()}</Button>
      <Button look="quiet" onClick={() => update.set(null)}>
        {siteWords.later()}
      </Button>
    </Toast>
  );
}

export function Notices(): ReactNode {
  return (
    <div className="toasts">
      <StorageNotices />
      <MissingGames />
      <UpdateOffer />
    </div>
  );
}
