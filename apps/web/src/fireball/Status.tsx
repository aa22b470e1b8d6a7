import type { FireballScene, Notice, PlayClock } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { Clock } from "./Clock.tsx";

const MOST_PIPS = 48;

/** `tip` says what the tool in hand does. */
export function Status({
  scene,
  notice,
  tip,
  clock,
}: {
  scene: FireballScene;
  notice: Notice | null;
  tip: string | null;
  clock: PlayClock | null;
}): ReactNode {
  const problem = notice?.tone === "bad" ? notice.text : null;
  const note =
    (notice?.isEcho ? null : notice?.text) ?? scene.wrongTry ?? tip ?? scene.pathsText ?? scene.prompt;
  const { shotsText, marksText, gauge, medalsText } = scene.status;
  return (
    <div className="card status">
      <p>
        <strong>{shotsText}</strong> · {marksText}
        {clock && <Clock clock={clock} />}
      </p>
      {gauge.length > 0 && gauge.length <= MOST_PIPS && (
        <div className="meter">
          <div className="pips" aria-hidden="true">
            {gauge.map(({ number, isLeft, medal }) => (
              <span key={number} className={`${isLeft ? "loaded" : ""} ${medal ? `for-${medal}` : ""}`} />
            ))}
          </div>
          {medalsText && <small className="muted">{medalsText}</small>}
        </div>
      )}
      <small className={`note ${problem === null ? "muted" : "bad"}`}>{note}</small>
    </div>
  );
}
