import type { SceneCell } from "@tinderbox/engine/play";
import type { CSSProperties, ReactNode } from "react";
import { memoAlike } from "../ui/memo-alike.ts";
import { EmberSign } from "./MarkerSign.tsx";
import "./cell.css";
import "./coaching.css";

interface Props {
  readonly scene: SceneCell;
  /** As it will be when a stroke of the brush ends. */
  readonly face: SceneCell["face"];
  /** Whether it is what stops the route that is being drawn. */
  readonly isInTheWay: boolean;
  readonly isDisabled: boolean;
  readonly "data-place": string;
  readonly tabIndex: number;
}

/** The board hears its events, so it renders only when it looks different. */
export const CellButton = memoAlike(function CellButton({
  scene,
  face,
  isInTheWay,
  isDisabled,
  ...rest
}: Props): ReactNode {
  const { cell, advice, drawn, odds, label, recedes, isTinted, isNamed, mirror, isBarred, embers } = scene;
  // A figure would cover what the coach points at.
  const isPointedAt = isNamed || advice !== null || (drawn !== null && drawn !== "shaded");
  return (
    <button
      type="button"
      className={`cell ${face} ${odds ? "warm" : ""} ${recedes ? "recedes" : ""} ${advice ? `hinted hinted-${advice}` : ""} ${isTinted ? "tinted" : ""} ${isBarred ? "barred" : ""} ${mirror ? "has-mirror" : ""} ${embers.length > 0 ? "has-embers" : ""} ${isInTheWay ? "in-the-way" : ""}`}
      // The square root spreads out the small figures, where most cells are.
      style={odds ? ({ "--heat": Math.sqrt(odds.share) } as CSSProperties) : undefined}
      data-cell={cell}
      aria-label={label}
      aria-disabled={isDisabled || undefined}
      {...rest}
    >
      {drawn && <span className={`ghost ${drawn}`} />}
      {mirror && <span className={mirror === "/" ? "mirror rising" : "mirror"} />}
      {embers.length > 0 && (
        <span className="embers">
          {embers.map((pair) => (
            <EmberSign key={pair} pair={pair} />
          ))}
        </span>
      )}
      {isNamed && <span className="name-ring" data-name={cell} />}
      {odds && !isPointedAt && <span className="percent" data-percent={odds.percent} />}
    </button>
  );
});
