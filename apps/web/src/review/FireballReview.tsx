import type { ReviewedGame } from "@tinderbox/engine/play";
import { ReviewController, sentenceOn } from "@tinderbox/engine/play";
import { type ReactNode, useEffect } from "react";
import { Board } from "../board/Board.tsx";
import { Sentence } from "../board/Sentence.tsx";
import { SignKey } from "../board/SignKey.tsx";
import { changeEntry, currentEntry } from "../shell/history-entry.ts";
import { Button } from "../ui/Button.tsx";
import { CoachCard } from "../ui/CoachCard.tsx";
import { GameLayout } from "../ui/GameLayout.tsx";
import { useController } from "../ui/use-controller.ts";
import { reviewPageWords } from "../words/review-page.ts";
import { siteWords } from "../words/site.ts";
import { sitePlayWords } from "../words/site-play.ts";
import "./review.css";

export default function FireballReview({
  match,
  onClose,
}: {
  match: ReviewedGame;
  onClose(): void;
}): ReactNode {
  const { scene, dispatch } = useController(
    (coach) => new ReviewController(match, coach, currentEntry().bookmark),
  );
  const { part, page, pages, at, shots } = scene;
  useEffect(() => changeEntry({ bookmark: scene.bookmark }), [scene.bookmark]);
  const isOnShots = part === "shots";
  const unit = isOnShots ? "shot" : part === "solution" && !scene.isProving ? "idea" : "step";
  const turn = (by: number) => () => dispatch({ kind: "turn", by });

  const words = (
    <CoachCard
      title={page.title}
      text={scene.hasFailed ? reviewPageWords.failed() : page.text}
      drawnText={scene.hasFailed ? undefined : <Sentence parts={sentenceOn(scene.board, page)} />}
      isThinking={page.isThinking}
      hasFailed={scene.hasFailed}
    >
      {unit === "step" && <SignKey entries={scene.board.key} />}
      {page.legend && <p className="small muted">{page.legend}</p>}
      {page.details !== null && (
        <details className="small">
          <summary>{sitePlayWords.details()}</summary>
          <p className="muted">{page.details}</p>
        </details>
      )}
    </CoachCard>
  );
  const stepper = (
    <div className="stepper">
      <Button
        data-quick
        aria-label={reviewPageWords.previous({ unit })}
        disabled={at === 0}
        onClick={turn(-1)}
      >
        ‹
      </Button>
      <input
        type="range"
        aria-label={reviewPageWords.page()}
        data-quick
        min={0}
        max={pages.length - 1}
        value={at}
        onChange={({ target }) => dispatch({ kind: "go", page: Number(target.value) })}
      />
      <Button
        data-quick
        look="primary"
        aria-label={reviewPageWords.next({ unit })}
        disabled={at === pages.length - 1}
        onClick={turn(1)}
      >
        ›
      </Button>
    </div>
  );
  const otherPart = {
    label: isOnShots ? reviewPageWords.ideas() : scene.shotsTitle,
    onSelect: () => dispatch({ kind: "part", part: isOnShots ? "solution" : "shots" }),
  };
  const proof = {
    label: scene.isProving ? reviewPageWords.leaveProof() : sitePlayWords.prove(),
    onSelect: () => dispatch({ kind: scene.isProving ? "close-proof" : "prove" }),
  };
  const retry = { label: siteWords.tryAgain(), onSelect: () => dispatch({ kind: "retry" }) };
  // A phone has room for one of these beside the way back. The rest are in the menu.
  const [firstWay, ...otherWays] = [
    scene.hasFailed && retry,
    (scene.canProve || scene.isProving) && proof,
    scene.hasShots && otherPart,
  ].filter((way) => way !== false);
  const verdicts = shots.length > 0 && (
    <form method="dialog">
      <ol className="card verdicts small" aria-label={scene.shotsTitle}>
        {shots.map(({ cannon, text, page: number, verdict }) => (
          <li key={cannon}>
            <button
              type="submit"
              aria-current={number === at}
              onClick={() => dispatch({ kind: "go", page: number })}
            >
              {text} <span className="muted">{verdict}</span>
            </button>
          </li>
        ))}
      </ol>
    </form>
  );

  return (
    <GameLayout
      title={scene.hasShots ? sitePlayWords.review() : reviewPageWords.solution()}
      subtitle={scene.subtitle}
      stage={<Board scene={scene.board} />}
      status={words}
      tools={stepper}
      actions={
        <>
          {firstWay && <Button onClick={firstWay.onSelect}>{firstWay.label}</Button>}
          <Button onClick={onClose}>{reviewPageWords.leave()}</Button>
        </>
      }
      more={otherWays}
      moreExtra={verdicts}
      shortcuts={[
        { keys: ["arrowleft"], shown: "←", label: reviewPageWords.previousKey(), run: turn(-1) },
        { keys: ["arrowright"], shown: "→", label: reviewPageWords.nextKey(), run: turn(1) },
      ]}
    />
  );
}
