import type { Question } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { Button } from "../ui/Button.tsx";
import { Page } from "../ui/Page.tsx";

export function SpoilerScreen({
  question: { title, text, yes, no },
  onAnswer,
}: {
  question: Question;
  onAnswer(isYes: boolean): void;
}): ReactNode {
  return (
    <Page title={title} isNarrow>
      <p className="card">{text}</p>
      <div className="buttons">
        <Button look="primary" onClick={() => onAnswer(false)}>
          {no}
        </Button>
        <Button onClick={() => onAnswer(true)}>{yes}</Button>
      </div>
    </Page>
  );
}
