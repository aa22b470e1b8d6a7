// The service worker keeps a copy of the site for offline play. A new release waits until it is accepted.

import { siteWords } from "../words/site.ts";
import type { Session } from "./session.ts";

const CHECK_MILLISECONDS = 3_600_000;

/** Only the tab that accepts a release reloads: another may hold something that is stored nowhere. */
export async function keepOfflineCopy({ update, run }: Session): Promise<void> {
  const workers = navigator.serviceWorker;
  const registration = await workers.register("./sw.js", { updateViaCache: "none" });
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
      // The old release's scripts are gone by now.
      run.storage.notify(siteWords.updatedElsewhere());
      update.set(() => location.reload());
    }
    hasOldCopy = true;
  });

  // Being offline is no fault.
  const check = (): void => void registration.update().catch(() => {});
  document.addEventListener("visibilitychange", () => document.hidden || check());
  setInterval(check, CHECK_MILLISECONDS);
}
