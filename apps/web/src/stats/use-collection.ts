import type { Collection } from "@tinderbox/engine/play";
import { mendPars } from "@tinderbox/engine/play";
import { useEffect, useMemo, useState } from "react";
import { useSession } from "../shell/session.ts";
import { useWatch } from "../ui/use-watch.ts";

/** Every saved game, kept in step with other tabs, imports and pars that come in late. */
export function useCollection(): Collection {
  const session = useSession();
  const { saves } = session.run;
  const changes = useWatch(session.storageChanges);
  const collection = useMemo(() => saves.collect(), [saves, changes]);
  const [first] = useState(collection);
  useEffect(
    () => mendPars(saves, first.games, session.coach, () => session.noteStorageChange()),
    [saves, first, session],
  );
  return collection;
}
