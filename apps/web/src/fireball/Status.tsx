import type { FireballScene, Notice } from "@tinderbox/engine/play";
import { range } from "@tinderbox/engine/play";
import type { ReactNode } from "react";

const MOST_PIPS = 48;

/** `tip` says what the tool in hand does. */
export function Status({
  scene,
  notice,
  tip,
}: {
  scene: FireballScene;
  notice: Notice | null;
  tip: string | null;
}): ReactNode {
  const problem = notice?.tone === "bad" ? notice.text : null;
  const note = (notice?.isEcho ? null : notice?.text) ?? tip ?? scene.pathsText ?? scene.prompt;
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
      <small className={`note ${problem === null ? "muted" : "bad"}`}>{note}</small>
    </div>
  );
}
