import type { SceneCell } from "@tinderbox/engine/play";
import type { ComponentProps, CSSProperties, ReactNode } from "react";
import "./cell.css";
import "./coaching.css";

export function CellButton({
  scene: { cell, face, advice, drawn, odds, label, recedes },
  ...rest
}: ComponentProps<"button"> & { scene: SceneCell }): ReactNode {
  return (
    <button
      type="button"
      className={`cell ${face} ${odds ? "warm" : ""} ${recedes ? "recedes" : ""} ${advice ? `hinted hinted-${advice}` : ""}`}
      // The square root spreads out the small figures, where most cells are.
      style={odds ? ({ "--heat": Math.sqrt(odds.share) } as CSSProperties) : undefined}
      data-cell={cell}
      aria-label={label}
      {...rest}
    >
      {drawn && <span className={`ghost ${drawn}`} />}
      {odds && <span className="percent" data-percent={odds.percent} />}
    </button>
  );
}
