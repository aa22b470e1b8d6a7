import { useEffect, useEffectEvent } from "react";

/** Has a computer take a step after each `pause`, in milliseconds, which starts afresh with every move. */
export function usePacing(
  pause: number | null,
  movesMade: number,
  dispatch: (action: { kind: "step" }) => void,
): void {
  // A computer waits while nobody is watching, so a tab left in the background never plays against this one.
  const step = useEffectEvent(() => document.hidden || dispatch({ kind: "step" }));
  useEffect(() => {
    if (pause === null) return;
    const timer = setInterval(step, pause);
    return () => clearInterval(timer);
  }, [pause, movesMade]);
}
