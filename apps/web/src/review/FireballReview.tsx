import type { ScenePath } from "@tinderbox/engine/play";
import {
  Advice,
  answerOf,
  BITS_EXPLAINED,
  boardScene,
  describeShot,
  describeStep,
  describeTelltale,
  type FireballView,
  faceOf,
  grouped,
  mostBits,
  pathOf,
  type Review,
  type ReviewStep,
  summariseReview,
  truePaths,
} from "@tinderbox/engine/play";
import { type CSSProperties, type ReactNode, useEffect, useState } from "react";
import { Board } from "../board/Board.tsx";
import { useSession } from "../shell/session.ts";
import { useAnnounce } from "../ui/announcer.tsx";
import { Bar } from "../ui/Bar.tsx";
import { Button } from "../ui/Button.tsx";
import { CoachCard } from "../ui/CoachCard.tsx";
import { GameLayout } from "../ui/GameLayout.tsx";
import { useWatch } from "../ui/use-watch.ts";
import "./review.css";

/** Page 0 is the whole game, with the telltale if there is one; page n is shot n. */
function pathsAt(page: number, review: Review | null, { size, shots, revealed }: FireballView): ScenePath[] {
  if (revealed === null) return [];
  if (page > 0) return truePaths(revealed, shots).slice(page - 1, page);
  if (!review?.telltale) return truePaths(revealed, shots);
  return [pathOf(size, review.telltale.truth, "true"), pathOf(size, review.telltale.answer, "clash")];
}

/** Each bar is the layouts left, on a scale where every halving is the same height. */
function LayoutChart({
  review,
  page,
  onPick,
}: {
  review: Review;
  page: number;
  onPick(page: number): void;
}): ReactNode {
  const { allLayouts, steps } = review;
  const counts = [allLayouts, ...steps.map(({ layoutsAfter }) => layoutsAfter)];
  const words = counts.map((count) => (count === null ? "unknown" : grouped(count)));
  const bars = counts.map((count, shot) => ({
    shot,
    share: Math.log2(count ?? allLayouts) / Math.log2(allLayouts),
  }));
  return (
    <>
      <div className="chart" role="img" aria-label={`Layouts left, shot by shot: ${words.join("; ")}`}>
        {bars.map(({ shot, share }) => (
          <div
            key={shot}
            className={shot === page ? "chosen" : ""}
            title={words[shot]}
            onPointerDown={() => onPick(shot)}
          >
            <span style={{ "--share": share } as CSSProperties} />
          </div>
        ))}
      </div>
      <p className="ends">
        <span>{words[0]} at the start</span>
        <span>{words.at(-1)} at the end</span>
      </p>
    </>
  );
}

function StepCard({ step, number, most }: { step: ReviewStep; number: number; most: number }): ReactNode {
  const { worth } = step;
  const rows =
    worth &&
    ([
      ["Coach's", worth.best, "var(--muted)"],
      ["Promised", worth.expected, "var(--sky)"],
      ["Gave", worth.gained, "var(--ember)"],
    ] as const);
  return (
    <section className="card">
      <h2 className="label">Shot {number}</h2>
      <p className="small">
        <strong>{describeShot(step.shot)}.</strong> {describeStep(step)}
      </p>
      {rows && (
        <table>
          <tbody>
            {rows.map(([name, bits, colour]) => (
              <tr key={name}>
                <th scope="row">{name}</th>
                <td className="bar-cell">
                  <Bar value={bits} most={most} colour={colour} />
                </td>
                <td>{bits.toFixed(1)} bits</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </section>
  );
}

function Summary({ review, view }: { review: Review; view: FireballView }): ReactNode {
  return (
    <section className="card">
      <h2 className="label">The whole game</h2>
      <ul className="lines small">
        {review.telltale && (
          <li>
            <strong>{describeTelltale(review.telltale)}</strong> The solid path is the truth, and the dashed
            one is yours.
          </li>
        )}
        {summariseReview(review, view).map((line) => (
          <li key={line}>{line}</li>
        ))}
        <li className="muted">{BITS_EXPLAINED}</li>
      </ul>
    </section>
  );
}

export default function FireballReview({
  view,
  onClose,
}: {
  view: FireballView;
  onClose(): void;
}): ReactNode {
  const { coach } = useSession();
  const announce = useAnnounce();
  const [advice] = useState(() => new Advice(coach, "review"));
  const [page, setPage] = useState(0);
  const report = useWatch(advice);
  useEffect(() => {
    advice.ask(view);
    return () => advice.clear();
  }, [advice, view]);

  const review = answerOf(report);
  const step = review?.steps[page - 1];
  const last = view.shots.length;

  useEffect(() => {
    if (step) announce(`${describeShot(step.shot, "to")}: ${describeStep(step)}`);
    else if (review) announce("The review is ready.");
  }, [announce, review, step]);

  const board = (
    <Board
      scene={boardScene({
        size: view.size,
        shots: page === 0 ? view.shots : view.shots.slice(0, page),
        faceOf: (cell) => faceOf(view, cell),
        highlight: page === 0 && review?.telltale ? { cannons: [review.telltale.truth.cannon] } : null,
        paths: pathsAt(page, review, view),
      })}
    />
  );
  return (
    <GameLayout title="Review" subtitle="Skill and luck, shot by shot" stage={board}>
      {advice.wait !== null && (
        <CoachCard
          text={advice.wait}
          isThinking={advice.isThinking}
          buttons={advice.hasFailed && <Button onClick={() => advice.ask(view)}>Try again</Button>}
        />
      )}
      {review && last > 0 && (
        <div className="stepper">
          <Button aria-label="Previous shot" disabled={page === 0} onClick={() => setPage(page - 1)}>
            ‹
          </Button>
          <input
            type="range"
            aria-label="Shot"
            min={0}
            max={last}
            value={page}
            onChange={(event) => setPage(Number(event.target.value))}
          />
          <Button aria-label="Next shot" disabled={page === last} onClick={() => setPage(page + 1)}>
            ›
          </Button>
        </div>
      )}
      {review && last > 0 && (
        <section className="card chart-card">
          <h2 className="label">Layouts left</h2>
          <LayoutChart review={review} page={page} onPick={setPage} />
        </section>
      )}
      {review &&
        (step ? (
          <StepCard step={step} number={page} most={mostBits(review)} />
        ) : (
          <Summary review={review} view={view} />
        ))}
      <Button className="way-back" onClick={onClose}>
        Back to the game
      </Button>
    </GameLayout>
  );
}
