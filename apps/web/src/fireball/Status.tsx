import type { FireballScene, Mark, Notice, PlayClock } from "@tinderbox/engine/play";
import { TOOL_TIPS } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { useSession } from "../shell/session.ts";
import type { Controls } from "../ui/use-controller.ts";
import { useWatch } from "../ui/use-watch.ts";
import { sitePlayWords } from "../words/site-play.ts";

const MOST_PIPS = 48;

/** Leaves out what the board shows anyway. */
export function newsIn(notice: Notice | null): string | null {
  return notice === null || notice.isEcho ? null : notice.text;
}

export function problemIn(notice: Notice | null): string | null {
  return notice?.tone === "bad" ? notice.text : null;
}

/** The shots, each in the colour of the medal that a win on it earns. */
function Gauge({ gauge }: Pick<FireballScene["status"], "gauge">): ReactNode {
  if (gauge.length === 0 || gauge.length > MOST_PIPS) return null;
  return (
    <div className="pips" aria-hidden="true">
      {gauge.map(({ number, isLeft, medal }) => (
        <span key={number} className={`${isLeft ? "loaded" : ""} ${medal ? `for-${medal}` : ""}`} />
      ))}
    </div>
  );
}

/** The time, if the player has asked to see it. */
function Clock({ clock }: { clock: PlayClock }): ReactNode {
  const { showsClock } = useWatch(useSession().settings);
  const face = useWatch(clock.face);
  return (
    showsClock && (
      <span className="clock" role="timer" aria-label={sitePlayWords.time({ time: face })}>
        {face}
      </span>
    )
  );
}

export function Status({ scene, clock }: { scene: FireballScene; clock: PlayClock | null }): ReactNode {
  const { shotsText, marksText, gauge } = scene.status;
  return (
    <div className="play-status">
      <Gauge gauge={gauge} />
      <p>
        <strong>{shotsText}</strong> · {marksText}
        {clock && <Clock clock={clock} />}
      </p>
    </div>
  );
}

/** The one thing that is most worth saying now. */
export function Note({ game, tool }: { game: Controls<never, FireballScene>; tool: Mark }): ReactNode {
  const { scene, notice } = game;
  const tip = tool === "post" ? null : TOOL_TIPS[tool];
  return (
    <p className={`play-note ${problemIn(notice) === null ? "muted" : "bad"}`}>
      {newsIn(notice) ??
        scene.wrongTry ??
        tip ??
        (scene.rule && scene.prompt) ??
        scene.pathsText ??
        scene.prompt ??
        scene.contest?.reminder ??
        scene.status.medalsText}
    </p>
  );
}
