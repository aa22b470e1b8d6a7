import type { FireballScene, Notice } from "@tinderbox/engine/play";
import { range } from "@tinderbox/engine/play";
import type { ReactNode } from "react";

const MOST_PIPS = 48;

export function Status({ scene, notice }: { scene: FireballScene; notice: Notice | null }): ReactNode {
  const problem = notice?.tone === "bad" ? notice.text : null;
  const note = problem ?? scene.prompt;
  const { shotLimit, shotsLeft } = scene.view;
  return (
    <div className="card status">
      <p>
        <strong>{scene.shotsText}</strong> · {scene.marksText}
      </p>
      {shotLimit !== null && shotLimit <= MOST_PIPS && (
        <div className="pips" aria-hidden="true">
          {range(1, shotLimit).map((shot) => (
            <span key={shot} className={shot <= (shotsLeft ?? 0) ? "loaded" : ""} />
          ))}
        </div>
      )}
      {note !== null && <small className={problem === null ? "muted" : "bad"}>{note}</small>}
    </div>
  );
}
