import { aboutParagraphs } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { version } from "../../../../package.json";
import { Linked } from "../ui/Linked.tsx";
import { Page } from "../ui/Page.tsx";
import { aboutPageWords } from "../words/about-page.ts";

export default function AboutScreen(): ReactNode {
  return (
    <Page title={aboutPageWords.title()} isNarrow>
      {aboutParagraphs().map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
      <p>{aboutPageWords.offline()}</p>
      <p>
        <Linked text={aboutPageWords.iphone()} to={["#/stats"]} />
      </p>
      <p className="muted small">
        {aboutPageWords.version({ version })}{" "}
        <Linked text={aboutPageWords.licences()} to={["licences.txt", "font-licences.txt"]} />
      </p>
    </Page>
  );
}
