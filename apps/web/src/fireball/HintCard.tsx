import type { FireballAction, PlayScene } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { Button } from "../ui/Button.tsx";
import { CoachCard } from "../ui/CoachCard.tsx";

export function HintCard({
  hint,
  dispatch,
}: {
  hint: NonNullable<PlayScene["hint"]>;
  dispatch(action: FireballAction): void;
}): ReactNode {
  const { moreLabel, applyLabel, canGoBack, hasFailed, isThinking } = hint;
  // Each keeps its place from page to page, so that reading on never lands on another.
  const buttons = (
    <>
      <Button aria-label="Back" disabled={!canGoBack} onClick={() => dispatch({ kind: "hint-back" })}>
        ‹
      </Button>
      <Button
        className="more"
        disabled={moreLabel === null && !hasFailed}
        onClick={() => dispatch({ kind: "hint" })}
      >
        {hasFailed ? "Try again" : (moreLabel ?? "Next")}
      </Button>
      <span className="spacer" />
      {applyLabel && <Button onClick={() => dispatch({ kind: "apply" })}>{applyLabel}</Button>}
      <Button look="quiet" onClick={() => dispatch({ kind: "hide-hint" })}>
        {isThinking ? "Cancel" : "Hide"}
      </Button>
    </>
  );
  return <CoachCard {...hint} title={isThinking || hasFailed ? undefined : hint.title} buttons={buttons} />;
}
