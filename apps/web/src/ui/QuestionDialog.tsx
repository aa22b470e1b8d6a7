import type { Answer, Question } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { Button } from "./Button.tsx";
import { Dialog } from "./Dialog.tsx";

/** What a controller asks before a step that cannot be taken back. */
export function QuestionDialog({
  question,
  onAnswer,
}: {
  question: Question | null;
  onAnswer(answer: Answer): void;
}): ReactNode {
  if (question === null) return null;
  const { title, text, details, yes, no } = question;
  return (
    <Dialog title={title} onClose={() => onAnswer({ kind: "cancel" })}>
      {text !== "" && <p>{text}</p>}
      {details.length > 0 && (
        <ul>
          {details.map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
      )}
      <div className="buttons even">
        <Button look="primary" onClick={() => onAnswer({ kind: "cancel" })}>
          {no}
        </Button>
        <Button onClick={() => onAnswer({ kind: "confirm" })}>{yes}</Button>
      </div>
    </Dialog>
  );
}
