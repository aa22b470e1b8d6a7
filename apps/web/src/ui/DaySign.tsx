import type { DayMark } from "@tinderbox/engine/play";
import type { ReactNode } from "react";

const SIGNS: Readonly<Record<DayMark, string>> = {
  gold: "G",
  silver: "S",
  bronze: "B",
  solved: "✓",
  lost: "✗",
  begun: "…",
  unplayed: "",
};

/** A medal or a result as a small disc. Words always stand beside it. */
export function DaySign({ mark }: { mark: DayMark }): ReactNode {
  return (
    <span className={`day-sign is-${mark}`} aria-hidden="true">
      {SIGNS[mark]}
    </span>
  );
}
