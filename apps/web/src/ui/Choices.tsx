import type { ReactNode } from "react";
import { Button } from "./Button.tsx";

export function Choices<Choice extends { readonly title: string; readonly detail: string }>({
  choices,
  onChoose,
}: {
  choices: readonly Choice[];
  onChoose(choice: Choice): void;
}): ReactNode {
  return (
    <div className="choices">
      {choices.map((choice) => (
        <Button key={choice.title} className="choice" onClick={() => onChoose(choice)}>
          {choice.title} <small>{choice.detail}</small>
        </Button>
      ))}
    </div>
  );
}
