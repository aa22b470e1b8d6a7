// The service worker keeps a copy of the site for offline play. A new release waits until it is accepted.

const CHECK_MILLISECONDS = 3_600_000;

/** `offer` is called when a new release is ready, with the way to switch to it. */
export async function keepOfflineCopy(offer: (accept: () => void) => void): Promise<void> {
  const workers = navigator.serviceWorker;
  const registration = await workers.register("./sw.js");
  let hasOldCopy = workers.controller !== null;
  let isAccepted = false;

  function offerIfWaiting(): void {
    if (registration.waiting === null || workers.controller === null) return;
    offer(() => {
      isAccepted = true;
      registration.waiting?.postMessage({ type: "SKIP_WAITING" });
    });
  }
  const watchInstall = (): void => registration.installing?.addEventListener("statechange", offerIfWaiting);
  registration.addEventListener("updatefound", watchInstall);
  watchInstall();
  offerIfWaiting();

  workers.addEventListener("controllerchange", () => {
    if (isAccepted) location.reload();
    // Another tab has accepted it, and this one still runs the old script.
    else if (hasOldCopy) offer(() => location.reload());
    hasOldCopy = true;
  });

  // Being offline is no fault.
  const check = (): void => void registration.update().catch(() => {});
  document.addEventListener("visibilitychange", () => document.hidden || check());
  setInterval(check, CHECK_MILLISECONDS);
}
