import { ProgressController, type ProgressScene } from "@tinderbox/engine/play";
import { useEffect, useMemo } from "react";
import { useSession } from "../shell/session.ts";
import { useWatch } from "../ui/use-watch.ts";

/** Kept in step with the date, other tabs, imports and pars that come in late. */
export function useProgress(): ProgressScene {
  const session = useSession();
  const today = useWatch(session.today);
  const changes = useWatch(session.storageChanges);
  const progress = useMemo(() => new ProgressController(session.run), [session, today, changes]);
  useEffect(() => progress.mendPars(session.coach), [progress, session]);
  return useWatch(progress);
}
