import { streakLineOf } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { useState } from "react";
import { useSession } from "../shell/session.ts";

export function Streak({ game }: { game: string }): ReactNode {
  const { run } = useSession();
  const [{ streak, rest }] = useState(() => streakLineOf(run, game));
  return (
    <p className="small">
      <a href="#/calendar">{streak}</a>
      {rest}
    </p>
  );
}
