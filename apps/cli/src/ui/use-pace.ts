import { useEffect, useEffectEvent } from "react";

/** Takes a computer's steps, `pause` milliseconds apart. The wait starts afresh with each new `moment`. */
export function usePace(pause: number | null, moment: string, step: () => void): void {
  const takeStep = useEffectEvent(step);
  useEffect(() => {
    if (pause === null) return;
    const timer = setInterval(takeStep, pause);
    return () => clearInterval(timer);
  }, [pause, moment]);
}
