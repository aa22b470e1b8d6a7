import type { ShotLine } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { MarkerSign } from "../board/MarkerSign.tsx";
import { Log } from "../ui/Log.tsx";
import { memoAlike } from "../ui/memo-alike.ts";
import { sitePlayWords } from "../words/site-play.ts";

interface Props {
  readonly shots: readonly ShotLine[];
  readonly grows?: boolean;
}

export const ShotLog = memoAlike(function ShotLog({ shots, grows }: Props): ReactNode {
  return (
    <Log title={sitePlayWords.shots()} grows={grows}>
      {shots.map(({ shot, text, marker, fits }) => (
        <li key={shot.cannon} className="shot">
          <MarkerSign marker={marker} />
          <span>{text}</span>
          {fits !== null && (
            <small className={fits ? "good" : "bad"}>
              {fits ? `✓ ${sitePlayWords.explained()}` : `✕ ${sitePlayWords.contradicted()}`}
            </small>
          )}
        </li>
      ))}
    </Log>
  );
});
