/** Long enough for a hard think, and short enough to spare a phone that was put down. */
const LEFT_ALONE_MILLISECONDS = 5 * 60_000;

/** Keeps the screen on while `isSolving`, in sight and in use. Returns what to call when `isSolving` may have changed. */
export function keepScreenOn(isSolving: () => boolean, signal: AbortSignal): () => void {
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
    if (signal.aborted || document.hidden || !isSolving() || !("wakeLock" in navigator)) return release();
    if (lock === null) request();
    timer = setTimeout(release, LEFT_ALONE_MILLISECONDS);
  }

  for (const type of ["pointerup", "keydown", "visibilitychange"])
    addEventListener(type, update, { capture: true, signal });
  signal.addEventListener("abort", update);
  update();
  return update;
}
