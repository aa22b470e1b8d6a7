import type { Answer, Question } from "@tinderbox/engine/play";
import { type ReactNode, useLayoutEffect, useRef } from "react";
import { Button } from "./Button.tsx";
import { Dialog } from "./Dialog.tsx";
import { keepClearOfLastTap } from "./last-tap.ts";

/** What a controller asks before a step that cannot be taken back. */
export function QuestionDialog({
  question,
  onAnswer,
}: {
  question: Question | null;
  onAnswer(answer: Answer): void;
}): ReactNode {
  const yesButton = useRef<HTMLButtonElement>(null);
  const isAsking = question !== null;
  useLayoutEffect(() => {
    if (isAsking && yesButton.current !== null) keepClearOfLastTap(yesButton.current);
  }, [isAsking]);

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
        <Button ref={yesButton} onClick={() => onAnswer({ kind: "confirm" })}>
          {yes}
        </Button>
      </div>
    </Dialog>
  );
}
