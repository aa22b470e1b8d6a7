// The service worker keeps a copy of the site for offline play. A new release waits until it is accepted.

import type { Session } from "./session.ts";

const CHECK_MILLISECONDS = 3_600_000;

/** The old release's scripts are gone by then. */
const UPDATED_ELSEWHERE =
  "Another tab has updated Tinderbox. The coach may not answer here until you reload, which loses anything unsaved.";

/** Only the tab that accepts a release reloads: another may hold something that is stored nowhere. */
export async function keepOfflineCopy({ update, run }: Session): Promise<void> {
  const workers = navigator.serviceWorker;
  const registration = await workers.register("./sw.js");
  let hasOldCopy = workers.controller !== null;
  let hasAccepted = false;

  function offerIfWaiting(): void {
    if (registration.waiting === null || workers.controller === null) return;
    update.set(() => {
      hasAccepted = true;
      registration.waiting?.postMessage({ type: "SKIP_WAITING" });
    });
  }
  const watchInstall = (): void => registration.installing?.addEventListener("statechange", offerIfWaiting);
  registration.addEventListener("updatefound", watchInstall);
  watchInstall();
  offerIfWaiting();

  workers.addEventListener("controllerchange", () => {
    if (hasAccepted) return location.reload();
    if (hasOldCopy) {
      run.storage.notify(UPDATED_ELSEWHERE);
      update.set(() => location.reload());
    }
    hasOldCopy = true;
  });

  // Being offline is no fault.
  const check = (): void => void registration.update().catch(() => {});
  document.addEventListener("visibilitychange", () => document.hidden || check());
  setInterval(check, CHECK_MILLISECONDS);
}
