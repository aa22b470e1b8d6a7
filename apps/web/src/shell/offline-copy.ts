// The service worker keeps a copy of the site for offline play. A new release waits until it is accepted.

const CHECK_MILLISECONDS = 3_600_000;

/** `offer` is given the way to accept a new release. `onSwitch` is called in every tab once one has accepted it. */
export async function keepOfflineCopy(
  offer: (accept: () => void) => void,
  onSwitch: () => void,
): Promise<void> {
  const workers = navigator.serviceWorker;
  const registration = await workers.register("./sw.js");
  let hasOldCopy = workers.controller !== null;

  function offerIfWaiting(): void {
    if (registration.waiting === null || workers.controller === null) return;
    offer(() => registration.waiting?.postMessage({ type: "SKIP_WAITING" }));
  }
  const watchInstall = (): void => registration.installing?.addEventListener("statechange", offerIfWaiting);
  registration.addEventListener("updatefound", watchInstall);
  watchInstall();
  offerIfWaiting();

  workers.addEventListener("controllerchange", () => {
    if (hasOldCopy) onSwitch();
    hasOldCopy = true;
  });

  // Being offline is no fault.
  const check = (): void => void registration.update().catch(() => {});
  document.addEventListener("visibilitychange", () => document.hidden || check());
  setInterval(check, CHECK_MILLISECONDS);
}
