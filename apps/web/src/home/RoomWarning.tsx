import { roomWarningOf } from "@tinderbox/engine/play";
import { type ReactNode, useEffect, useState } from "react";
import { measureLocalStorage } from "../shell/local-store.ts";
import { type Session, useSession } from "../shell/session.ts";
import { ExportButton } from "../stats/ExportButton.tsx";
import { letPageDraw } from "../ui/let-page-draw.ts";

async function findWarning({ run, world }: Session): Promise<string | null> {
  // A page that is not secure has no storage manager.
  const estimate = (await navigator.storage?.estimate?.().catch(() => null)) ?? {};
  const warning = (): string | null =>
    roomWarningOf({ shelf: measureLocalStorage(), archived: world.archive?.size ?? 0, estimate });
  if (warning() === null) return null;
  // Local storage is not short of room if games can still move out of it.
  await run.makeRoom(letPageDraw);
  return warning();
}

export default function RoomWarning(): ReactNode {
  const session = useSession();
  const [warning, setWarning] = useState<string | null>(null);
  useEffect(() => void findWarning(session).then(setWarning), [session]);
  if (warning === null) return null;
  return (
    <section className="card room-warning">
      <p role="alert" className="small">
        {warning}
      </p>
      <ExportButton />
    </section>
  );
}
