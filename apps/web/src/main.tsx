import { keepOfflineCopy } from "./shell/offline-copy.ts";
import "./ui/theme.css";
import "./ui/page.css";
import "./ui/controls.css";
import "./ui/dialog.css";
import "./ui/figures.css";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { App } from "./shell/App.tsx";
import { Session } from "./shell/session.ts";
import { startWorker } from "./shell/start-worker.ts";

const root = document.getElementById("root");
if (root === null) throw new Error("The page has no #root.");

const session = new Session(startWorker);
// Where there is no service worker, as in a private window, the site simply needs the network.
if (import.meta.env.PROD) keepOfflineCopy((accept) => session.update.set(accept)).catch(() => {});

createRoot(root).render(
  <StrictMode>
    <App session={session} />
  </StrictMode>,
);
