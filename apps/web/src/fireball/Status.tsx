import type { FireballScene, Notice } from "@tinderbox/engine/play";
import { describeMedalLimits, medalFor, range } from "@tinderbox/engine/play";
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
  const note =
    (notice?.isEcho ? null : notice?.text) ?? scene.wrongTry ?? tip ?? scene.pathsText ?? scene.prompt;
  const {
    medalLimits,
    view: { shotLimit, shots, kind },
  } = scene;
  return (
    <div className="card status">
      <p>
        <strong>{scene.shotsText}</strong> · {scene.marksText}
      </p>
      {kind !== "riddle" && shotLimit !== null && shotLimit <= MOST_PIPS && (
        <div className="meter">
          <div className="pips" aria-hidden="true">
            {range(1, shotLimit).map((shot) => (
              <span
                key={shot}
                className={`${shot > shots.length ? "loaded" : ""} ${medalLimits && shot <= medalLimits.silver ? `for-${medalFor(medalLimits, shot)}` : ""}`}
              />
            ))}
          </div>
          {medalLimits && <small className="muted">{describeMedalLimits(medalLimits)}</small>}
        </div>
      )}
      <small className={`note ${problem === null ? "muted" : "bad"}`}>{note}</small>
    </div>
  );
}
