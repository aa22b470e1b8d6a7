import type { ShotLine } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { MarkerSign } from "../board/MarkerSign.tsx";
import { Log } from "../ui/Log.tsx";

export function ShotLog({ shots }: { shots: readonly ShotLine[] }): ReactNode {
  return (
    <Log title="Shots">
      {shots.map(({ shot, text, marker, fits }) => (
        <li key={shot.cannon} className="shot">
          <MarkerSign marker={marker} />
          <span>{text}</span>
          {fits !== null && (
            <small className={fits ? "good" : "bad"}>{fits ? "✓ explained" : "✕ contradicted"}</small>
          )}
        </li>
      ))}
    </Log>
  );
}
