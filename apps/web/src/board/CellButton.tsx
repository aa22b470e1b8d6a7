import type { SceneCell } from "@tinderbox/engine/play";
import { type CSSProperties, memo, type ReactNode } from "react";
import "./cell.css";
import "./coaching.css";

interface Props extends Omit<SceneCell, "point" | "odds">, Partial<NonNullable<SceneCell["odds"]>> {
  /** Whether it is what stops the route that is being drawn. */
  readonly isInTheWay: boolean;
  readonly isDisabled: boolean;
  readonly "data-place": string;
  readonly tabIndex: number;
}

/** Its props are plain values and the board hears its events, so a step of a route renders only the cells that change. */
export const CellButton = memo(function CellButton(props: Props): ReactNode {
  const { cell, face, advice, drawn, ghost, share, percent, label, recedes, isTinted, isInTheWay } = props;
  // A figure would cover what the coach points at.
  const isPointedAt = props.isNamed || advice !== null || (drawn !== null && drawn !== "shaded");
  return (
    <button
      type="button"
      className={`cell ${face} ${share ? "warm" : ""} ${recedes ? "recedes" : ""} ${advice ? `hinted hinted-${advice}` : ""} ${isTinted ? "tinted" : ""} ${isInTheWay ? "in-the-way" : ""}`}
      // The square root spreads out the small figures, where most cells are.
      style={share ? ({ "--heat": Math.sqrt(share) } as CSSProperties) : undefined}
      data-cell={cell}
      data-place={props["data-place"]}
      tabIndex={props.tabIndex}
      aria-label={label}
      aria-disabled={props.isDisabled || undefined}
    >
      {drawn && <span className={`ghost ${drawn}`} />}
      {ghost && <span className={`planned for-${ghost}`} />}
      {props.isNamed && <span className="name-ring" data-name={cell} />}
      {percent && !isPointedAt && <span className="percent" data-percent={percent} />}
    </button>
  );
});
