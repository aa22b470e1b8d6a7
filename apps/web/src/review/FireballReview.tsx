import type { FireballMatch } from "@tinderbox/engine/play";
import { ReviewController } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { Board } from "../board/Board.tsx";
import { SignKey } from "../board/SignKey.tsx";
import { keptWork, useKeptWork } from "../shell/kept-work.ts";
import { Button } from "../ui/Button.tsx";
import { GameLayout } from "../ui/GameLayout.tsx";
import { Shortcuts } from "../ui/shortcuts.tsx";
import { useController } from "../ui/use-controller.ts";
import "./review.css";

export default function FireballReview({
  match,
  onClose,
}: {
  match: FireballMatch;
  onClose(): void;
}): ReactNode {
  const { scene, dispatch } = useController(
    (coach) => new ReviewController(match, coach, keptWork().bookmark),
    () => {},
  );
  const { part, page, pages, at, shots } = scene;
  useKeptWork({ bookmark: scene.bookmark });
  const isOnShots = part === "shots";
  const unit = isOnShots ? "shot" : part === "solution" && !scene.isProving ? "idea" : "step";
  const turn = (by: number) => () => dispatch({ kind: "turn", by });

  return (
    <GameLayout
      title={scene.hasShots ? "Review" : "Solution"}
      subtitle={scene.subtitle}
      stage={<Board scene={scene.board} />}
    >
      <div className="stepper">
        <Button aria-label={`Previous ${unit}`} disabled={at === 0} onClick={turn(-1)}>
          ‹
        </Button>
        <input
          type="range"
          aria-label="Page"
          min={0}
          max={pages.length - 1}
          value={at}
          onChange={({ target }) => dispatch({ kind: "go", page: Number(target.value) })}
        />
        <Button aria-label={`Next ${unit}`} disabled={at === pages.length - 1} onClick={turn(1)}>
          ›
        </Button>
      </div>
      <div className="buttons even review-ways">
        {scene.hasShots && (
          <Button onClick={() => dispatch({ kind: "part", part: isOnShots ? "solution" : "shots" })}>
            {isOnShots ? "The ideas" : "Your shots"}
          </Button>
        )}
        <Button onClick={onClose}>Back to the game</Button>
      </div>
      <section className="card coach review-page" aria-busy={page.isThinking}>
        <h2 className="label">{page.title}</h2>
        <p className="small">{scene.hasFailed ? "The coach could not answer." : page.text}</p>
        {unit === "step" && <SignKey entries={scene.board.key} />}
        {page.legend && <p className="small muted">{page.legend}</p>}
        {(scene.canProve || scene.isProving) && (
          <div className="buttons">
            <Button onClick={() => dispatch({ kind: scene.isProving ? "close-proof" : "prove" })}>
              {scene.isProving ? "Back to the idea" : "Prove it"}
            </Button>
          </div>
        )}
        {scene.hasFailed && <Button onClick={() => dispatch({ kind: "retry" })}>Try again</Button>}
        {page.details !== null && (
          <details className="small">
            <summary>Details</summary>
            <p className="muted">{page.details}</p>
          </details>
        )}
      </section>
      {shots.length > 0 && (
        <ol className="card verdicts small" aria-label="Your shots">
          {shots.map(({ cannon, text, page: number, verdict }) => (
            <li key={cannon}>
              <button
                type="button"
                aria-current={number === at}
                onClick={() => dispatch({ kind: "go", page: number })}
              >
                {text} <span className="muted">{verdict}</span>
              </button>
            </li>
          ))}
        </ol>
      )}
      <div className="buttons centred review-keys">
        <Shortcuts
          shortcuts={[
            { keys: ["arrowleft"], shown: "←", label: "The page before", run: turn(-1) },
            { keys: ["arrowright"], shown: "→", label: "The next page", run: turn(1) },
          ]}
        />
      </div>
    </GameLayout>
  );
}
