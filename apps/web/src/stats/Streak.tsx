import { formatNumber } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import "./streak.css";

/** A flame, which is lit while the streak runs, and its length. `children` say what is counted. */
export function Streak({ days, children }: { days: number; children?: ReactNode }): ReactNode {
  return (
    <p className={days > 0 ? "streak lit" : "streak"}>
      <svg viewBox="3 0 18 24" aria-hidden="true">
        <path d="M12 1.5c1 4.5 7.5 7.5 7.5 13.5a7.5 7.5 0 0 1-15 0c0-2.5 1.2-4.5 3-6 .2 1.8.8 2.7 1.8 3.2C9 8 10 4.5 12 1.5z" />
      </svg>
      <strong>{formatNumber(days)}</strong> <span className="muted small">{children}</span>
    </p>
  );
}
