import type { FireballAction, KeyEntry, PlayScene } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { SignKey } from "../board/SignKey.tsx";
import { Button } from "../ui/Button.tsx";
import { CoachCard } from "../ui/CoachCard.tsx";

export function HintCard({
  hint,
  signs,
  dispatch,
}: {
  hint: NonNullable<PlayScene["hint"]>;
  signs: readonly KeyEntry[];
  dispatch(action: FireballAction): void;
}): ReactNode {
  const { moreLabel, applyLabel, canGoBack, canProve, hasFailed, isThinking, isProof, details } = hint;
  // Each keeps its place from page to page, so that reading on never lands on another.
  const buttons = (
    <>
      {(canGoBack || moreLabel !== null) && (
        <>
          <Button aria-label="Back" disabled={!canGoBack} onClick={() => dispatch({ kind: "hint-back" })}>
            ‹
          </Button>
          <Button className="more" disabled={moreLabel === null} onClick={() => dispatch({ kind: "hint" })}>
            {moreLabel ?? "Next"}
          </Button>
        </>
      )}
      <span className="spacer" />
      {(canProve || isProof) && (
        <Button onClick={() => dispatch({ kind: isProof ? "leave-proof" : "prove" })}>
          {isProof ? "The idea" : "Prove it"}
        </Button>
      )}
      {applyLabel && (
        <Button look="primary" onClick={() => dispatch({ kind: "apply" })}>
          {applyLabel}
        </Button>
      )}
      <Button look="quiet" onClick={() => dispatch({ kind: "hide-hint" })}>
        {isThinking && !isProof ? "Cancel" : "Hide"}
      </Button>
    </>
  );
  return (
    <CoachCard {...hint} title={isThinking || hasFailed ? undefined : hint.title} buttons={buttons}>
      {hint.showsKey && <SignKey entries={signs} />}
      {details !== null && (
        <Button
          look="quiet"
          className="details"
          aria-expanded={hint.showsDetails}
          onClick={() => dispatch({ kind: "details" })}
        >
          Details
        </Button>
      )}
      {hint.showsDetails && <p className="muted small">{details}</p>}
    </CoachCard>
  );
}
