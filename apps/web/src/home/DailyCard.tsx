import { describeGame } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { useSession } from "../shell/session.ts";
import { useWatch } from "../ui/use-watch.ts";

export function DailyCard(): ReactNode {
  const session = useSession();
  const today = useWatch(session.today);
  useWatch(session.storageChanges);
  const attempt = session.run.saves.findDaily("fireball", today);
  const date = new Date(`${today}T12:00`).toLocaleDateString("en-GB", {
    weekday: "long",
    day: "numeric",
    month: "long",
  });
  return (
    <section className="card daily">
      <div>
        <p className="label">{date}</p>
        <h2>Today's Fireball</h2>
        <p className="muted small">
          {attempt ? `${describeGame(attempt).outcome}.` : "One puzzle, the same for everyone."}
        </p>
      </div>
      <a className="button primary" href="#/daily">
        {attempt === null ? "Play today's" : attempt.view.isOver ? "See it" : "Go on"}
      </a>
    </section>
  );
}
