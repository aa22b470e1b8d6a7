import type { CoachScene } from "@tinderbox/engine/play";
import type { ReactNode } from "react";

export function CoachCard({ text, isThinking, children }: CoachScene & { children?: ReactNode }): ReactNode {
  return (
    <section className="card coach" aria-label="Coach" aria-busy={isThinking}>
      <p className="small">{text}</p>
      {isThinking && <progress aria-label="Thinking" />}
      {children}
    </section>
  );
}
