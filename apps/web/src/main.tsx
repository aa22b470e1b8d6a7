import { keepOfflineCopy } from "./shell/offline-copy.ts";
import "./ui/theme.css";
import "./ui/page.css";
import "./ui/controls.css";
import "./ui/dialog.css";
import "./ui/figures.css";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { App } from "./shell/App.tsx";
import { followErasing } from "./shell/erasing.ts";
import { keepWordsOffline } from "./shell/offline-words.ts";
import { startSession } from "./shell/start-session.ts";

const root = document.getElementById("root");
if (root === null) throw new Error("The page has no #root.");

void startSession(root).then((session) => {
  followErasing(session);
  // Where there is no service worker, as in a private window, the site simply needs the network.
  if (import.meta.env.PROD) {
    keepWordsOffline()
      .then(() => keepOfflineCopy(session))
      .catch(() => {});
    session.language.subscribe(keepWordsOffline);
    addEventListener("online", keepWordsOffline);
  }

  createRoot(root).render(
    <StrictMode>
      <App session={session} />
    </StrictMode>,
  );
});
