import { type Notice, type PlayScene, sentenceOn } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { Sentence } from "../board/Sentence.tsx";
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
  const { hasFailed, isThinking, details, offersProof, isProof, main } = hint;
  return (
    <>
      {problem && <p className="play-note bad">{problem}</p>}
      <CoachCard
        {...hint}
        title={isThinking || hasFailed ? undefined : hint.title}
        drawnText={<Sentence parts={sentenceOn(play.board, hint)} />}
      >
        {hint.showsKey && <SignKey entries={play.board.key} />}
        {(details !== null || offersProof) && (
          <details className="small">
            <summary>{sitePlayWords.details()}</summary>
            {details !== null && <p className="muted">{details}</p>}
            {offersProof && (
              <Button onClick={() => dispatch({ kind: "prove" })}>{sitePlayWords.prove()}</Button>
            )}
          </details>
        )}
        {isProof && main?.kind !== "leave-proof" && (
          <Button look="quiet" className="leave-proof" onClick={() => dispatch({ kind: "leave-proof" })}>
            {sitePlayWords.leaveProof()}
          </Button>
        )}
      </CoachCard>
    </>
  );
}

/** The three keep their places from page to page. A double tap that reads on never fires or marks. */
export function HintButtons({ hint, game: { dispatch } }: Props): ReactNode {
  const { main, canGoBack, isThinking, isProof } = hint;
  return (
    <div className="hint-buttons">
      <Button data-quick disabled={!canGoBack} onClick={() => dispatch({ kind: "hint-back" })}>
        {sitePlayWords.back()}
      </Button>
      <Button
        look="primary"
        data-quick={main?.kind === "hint" || undefined}
        data-takes-focus
        disabled={main === null}
        onClick={() => main && dispatch({ kind: main.kind })}
      >
        {main?.label ?? sitePlayWords.next()}
      </Button>
      <Button onClick={() => dispatch({ kind: "hide-hint" })}>
        {isThinking && !isProof ? sitePlayWords.cancel() : sitePlayWords.hide()}
      </Button>
    </div>
  );
}
