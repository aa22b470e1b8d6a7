import type { DayMark } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import "./day-sign.css";

/** Each has a shape of its own, so that no two differ by colour alone. */
const SHAPES: Readonly<Record<DayMark, ReactNode>> = {
  gold: <path className="solid" d="m10 4 1.8 3.8 4.1.5-3 2.9.8 4.1L10 13.3l-3.7 2 .8-4.1-3-2.9 4.1-.5z" />,
  silver: <path className="solid" d="m10 5 4.5 5-4.5 5-4.5-5z" />,
  bronze: <circle className="solid" cx="10" cy="10" r="2.8" />,
  solved: <path d="m6 10.3 2.8 2.8L14 7.3" />,
  lost: <path d="m7 7 6 6m0-6-6 6" />,
  begun: <path className="solid" d="M10 1a9 9 0 0 0 0 18z" />,
  unplayed: null,
};

/** A medal or a result as a small disc, which is hollow and broken if it came late. Words always go with it. */
export function DaySign({ mark, isLate = false }: { mark: DayMark; isLate?: boolean }): ReactNode {
  return (
    <svg className={`day-mark ${isLate ? "is-late" : `is-${mark}`}`} viewBox="0 0 20 20" aria-hidden="true">
      <circle className="disc" cx="10" cy="10" r="9" />
      {SHAPES[mark]}
    </svg>
  );
}
