import type { Sight } from "@tinderbox/engine/play";

const INPUTS = ["pointerdown", "pointermove", "keydown", "wheel", "focusin"];

/** Long enough for a hard think, and short enough to spare a phone that was put down. */
const LEFT_ALONE_MILLISECONDS = 5 * 60_000;

/** Tells `sight` of a hidden tab and of input, until `signal` aborts. */
export function followSight(sight: Sight, signal: AbortSignal): void {
  let uncover: (() => void) | undefined;
  function setHidden(isHidden: boolean): void {
    const uncoverBefore = uncover;
    uncover = isHidden ? sight.cover() : undefined;
    uncoverBefore?.();
  }
  document.addEventListener("visibilitychange", () => setHidden(document.hidden), { signal });
  addEventListener("pageshow", () => setHidden(document.hidden), { signal });
  addEventListener("pagehide", () => setHidden(true), { signal });
  signal.addEventListener("abort", () => setHidden(false));
  setHidden(document.hidden);
  for (const input of INPUTS)
    addEventListener(input, sight.noteInput, { signal, capture: true, passive: true });
  keepScreenOn(sight, signal);
}

/** Keeps the screen on while a game is in sight and in use. */
function keepScreenOn(sight: Sight, signal: AbortSignal): void {
  let lock: Promise<WakeLockSentinel | null> | null = null;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function release(): void {
    void lock?.then((held) => held?.release());
    lock = null;
  }

  function request(): void {
    // A device may refuse, or take the lock back, as when its battery is low. The next tap asks again.
    const forget = (): null => {
      if (lock === asked) lock = null;
      return null;
    };
    const asked: Promise<WakeLockSentinel | null> = navigator.wakeLock.request("screen").then((held) => {
      held.addEventListener("release", forget);
      return held;
    }, forget);
    lock = asked;
  }

  function update(): void {
    clearTimeout(timer);
    if (signal.aborted || sight.getSnapshot() !== "in-sight" || !("wakeLock" in navigator)) return release();
    if (lock === null) request();
    timer = setTimeout(release, LEFT_ALONE_MILLISECONDS);
  }

  for (const type of ["pointerup", "keydown"]) addEventListener(type, update, { capture: true, signal });
  signal.addEventListener("abort", sight.subscribe(update));
  signal.addEventListener("abort", update);
  update();
}
