import { GAMES, statisticsOf } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { useState } from "react";
import { useSession } from "../shell/session.ts";

export default function Streak({ game }: { game: string }): ReactNode {
  const { run } = useSession();
  const [streak] = useState(() =>
    statisticsOf(GAMES, run.saves.collect().games, run.today).dailies.find((daily) => daily.game === game),
  );
  return (
    <p className="small">
      <a href="#/calendar">Daily streak {streak?.current}</a>, best {streak?.best}. There is a new puzzle
      tomorrow.
    </p>
  );
}
