import { aboutParagraphs } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { version } from "../../../../package.json";
import { Page } from "../ui/Page.tsx";

export default function AboutScreen(): ReactNode {
  return (
    <Page title="About" isNarrow>
      {aboutParagraphs().map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
      <p>
        After one visit it works offline, and your browser can install it as an app. The same games also run
        in a terminal.{" "}
      </p>
      <p>
        On an iPhone or iPad, the installed app does not get the games that you played in Safari. To carry
        them over, choose Export under <a href="#/stats">Stats</a> in Safari, and then Import in the app.
      </p>
      <p className="muted small">
        Version {version}. Set in Inter and Fraunces. Licences: <a href="licences.txt">libraries</a> and{" "}
        <a href="font-licences.txt">fonts</a>.
      </p>
    </Page>
  );
}
