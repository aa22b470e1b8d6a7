import { hidingBack, NO_HIDING_BACK } from "@tinderbox/engine/play";
import { type ReactNode, useState } from "react";
import { Problem } from "../shell/Problem.tsx";
import { useSession } from "../shell/session.ts";
import MakeScreen from "./MakeScreen.tsx";

/** The editor, for answering the friend's puzzle of the saved game `id`. */
export default function HideBackScreen({ id }: { id: string }): ReactNode {
  const { run } = useSession();
  const [start] = useState(() => {
    const opening = run.open({ id });
    const match = opening.kind === "game" ? opening.match : null;
    return match?.game === "fireball" && match.canHideBack ? hidingBack(match) : null;
  });
  return start ? (
    <MakeScreen {...start} />
  ) : (
    <Problem title="Hide one back" message={NO_HIDING_BACK.message} />
  );
}
