import { keepOfflineCopy } from "./shell/offline-copy.ts";
import "./ui/theme.css";
import "./ui/page.css";
import "./ui/controls.css";
import "./ui/dialog.css";
import "./ui/figures.css";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { App } from "./shell/App.tsx";
import { startSession } from "./shell/start-session.ts";

const CANNOT_SWITCH =
  "Another tab has updated Tinderbox. The coach may not answer here until you reload, which loses any unsaved game.";

const root = document.getElementById("root");
if (root === null) throw new Error("The page has no #root.");

void startSession().then((session) => {
  // The old release's scripts are gone, so a tab that stayed on it could not start the coach or a new screen.
  function switchRelease(): void {
    const { storage } = session.run;
    if (storage.hasUnsaved) storage.notify(CANNOT_SWITCH);
    else location.reload();
  }
  // Where there is no service worker, as in a private window, the site simply needs the network.
  if (import.meta.env.PROD)
    keepOfflineCopy((accept) => session.update.set(accept), switchRelease).catch(() => {});

  createRoot(root).render(
    <StrictMode>
      <App session={session} />
    </StrictMode>,
  );
});
