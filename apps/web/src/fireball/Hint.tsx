import type { Notice, PlayScene } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { SignKey } from "../board/SignKey.tsx";
import { Button } from "../ui/Button.tsx";
import { CoachCard } from "../ui/CoachCard.tsx";
import { sitePlayWords } from "../words/site-play.ts";
import { problemIn } from "./Status.tsx";
import type { BoardControls } from "./use-fireball.ts";

interface Props {
  readonly hint: NonNullable<PlayScene["hint"]>;
  readonly game: BoardControls & { readonly notice: Notice | null };
}

export function HintWords({ hint, game }: Props): ReactNode {
  const { play, notice, dispatch } = game;
  // The status, which would say why an act was refused, is hidden.
  const problem = problemIn(notice);
  const { hasFailed, isThinking, details } = hint;
  return (
    <>
      {problem && <p className="play-note bad">{problem}</p>}
      <CoachCard {...hint} title={isThinking || hasFailed ? undefined : hint.title}>
        {hint.showsKey && <SignKey entries={play.board.key} />}
        {details !== null && (
          <Button
            look="quiet"
            className="details"
            aria-expanded={hint.showsDetails}
            onClick={() => dispatch({ kind: "details" })}
          >
            {sitePlayWords.details()}
          </Button>
        )}
        {hint.showsDetails && <p className="muted small">{details}</p>}
      </CoachCard>
    </>
  );
}

/** Back and Next keep their places from page to page, so that reading on never lands on another button. */
export function HintButtons({ hint, game: { dispatch } }: Props): ReactNode {
  const { moreLabel, applyLabel, canGoBack, canProve, isThinking, isProof } = hint;
  return (
    <div className="hint-buttons">
      {(canGoBack || moreLabel !== null) && (
        <>
          <Button
            className="turn"
            aria-label={sitePlayWords.back()}
            data-quick
            disabled={!canGoBack}
            onClick={() => dispatch({ kind: "hint-back" })}
          >
            ‹
          </Button>
          <Button
            className="turn on"
            look={moreLabel !== null && applyLabel === null ? "primary" : undefined}
            data-quick
            disabled={moreLabel === null}
            onClick={() => dispatch({ kind: "hint" })}
          >
            {moreLabel ?? sitePlayWords.next()}
          </Button>
        </>
      )}
      {(canProve || isProof) && (
        <Button onClick={() => dispatch({ kind: isProof ? "leave-proof" : "prove" })}>
          {isProof ? sitePlayWords.leaveProof() : sitePlayWords.prove()}
        </Button>
      )}
      {applyLabel && (
        <Button look="primary" onClick={() => dispatch({ kind: "apply" })}>
          {applyLabel}
        </Button>
      )}
      {hint.offersAnswer && (
        <Button look="primary" onClick={() => dispatch({ kind: "check" })}>
          {sitePlayWords.answer()}
        </Button>
      )}
      <Button onClick={() => dispatch({ kind: "hide-hint" })}>
        {isThinking && !isProof ? sitePlayWords.cancel() : sitePlayWords.hide()}
      </Button>
    </div>
  );
}
