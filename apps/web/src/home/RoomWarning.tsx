import { type Shortage, shortageOf } from "@tinderbox/engine/play";
import { type ReactNode, useEffect, useState } from "react";
import { lateScreen } from "../shell/late-screen.tsx";
import { measureLocalStorage } from "../shell/local-store.ts";
import { type Session, useSession } from "../shell/session.ts";
import { letPageDraw } from "../ui/let-page-draw.ts";

/** Few visits need it, or the export that it brings. */
const RoomCard = lateScreen(() => import("./RoomCard.tsx"), { isOptional: true });

async function findShortage({ run, world }: Session): Promise<Shortage | null> {
  // A page that is not secure has no storage manager.
  const estimate = (await navigator.storage?.estimate?.().catch(() => null)) ?? {};
  const measure = (): Shortage | null =>
    shortageOf({ shelf: measureLocalStorage(), archived: world.archive?.size ?? 0, estimate });
  if (measure() === null) return null;
  // Local storage is not short of room if games can still move out of it.
  await run.makeRoom(letPageDraw);
  return measure();
}

export default function RoomWarning(): ReactNode {
  const session = useSession();
  const [shortage, setShortage] = useState<Shortage | null>(null);
  useEffect(() => void findShortage(session).then(setShortage), [session]);
  return shortage && <RoomCard shortage={shortage} />;
}
