import { type PlayClock, TICK_MILLISECONDS } from "@tinderbox/engine/play";
import { type ReactNode, useEffect } from "react";
import { useSession } from "../shell/session.ts";
import { useWatch } from "../ui/use-watch.ts";

const INPUTS = ["pointerdown", "pointermove", "keydown", "wheel", "focusin"];

/** Runs a riddle's clock while the page is in sight. */
export function useClock(clock: PlayClock | null): void {
  useEffect(() => {
    if (clock === null) return;
    const listening = new AbortController();
    const { signal } = listening;
    const followSight = (): void => (document.hidden ? clock.stop() : clock.start());
    document.addEventListener("visibilitychange", followSight, { signal });
    addEventListener("pageshow", followSight, { signal });
    addEventListener("pagehide", () => clock.stop(), { signal });
    for (const input of INPUTS)
      addEventListener(input, () => clock.noteInput(), { signal, capture: true, passive: true });
    const timer = setInterval(() => clock.tick(), TICK_MILLISECONDS);
    followSight();
    return () => {
      listening.abort();
      clearInterval(timer);
      clock.stop();
    };
  }, [clock]);
}

/** The time, if the player has asked to see it. */
export function Clock({ clock }: { clock: PlayClock }): ReactNode {
  const { showsClock } = useWatch(useSession().settings);
  const face = useWatch(clock.face);
  return (
    showsClock && (
      <span className="clock" role="timer" aria-label={`Time ${face}`}>
        {face}
      </span>
    )
  );
}
