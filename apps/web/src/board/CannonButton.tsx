import type { Cannon, Mark, SceneCannon } from "@tinderbox/engine/play";
import { type PointerEvent, type ReactNode, useRef } from "react";
import { memoAlike } from "../ui/memo-alike.ts";
import { MarkerSign } from "./MarkerSign.tsx";
import type { Firing } from "./use-firing.ts";
import "./cannon.css";

interface Props {
  readonly scene: SceneCannon;
  /** If not, only the lane's name stands there. */
  readonly hasGun: boolean;
  /** Whether the pointer is on it, or on the other end of its path. */
  readonly isPointedAt: boolean;
  readonly firing: Firing | null;
  readonly tabIndex: number;
  readonly tool: Mark;
  readonly onChoose: ((cannon: Cannon, mark: Mark) => void) | undefined;
  onPoint(cannon: Cannon | null): void;
  onPress(down: PointerEvent, from: SceneCannon): void;
}

function isOver({ currentTarget, clientX, clientY }: PointerEvent): boolean {
  const { left, right, top, bottom } = currentTarget.getBoundingClientRect();
  return clientX >= left && clientX <= right && clientY >= top && clientY <= bottom;
}

/** One place in the ring: a cannon or a lane's name, until a result takes over. */
export const CannonButton = memoAlike(function CannonButton({
  scene,
  hasGun,
  isPointedAt,
  firing,
  tool,
  onChoose,
  onPoint,
  onPress,
  ...rest
}: Props): ReactNode {
  const { cannon, name, side, labels, shotText, marker, fit, isLit, recedes } = scene;
  // A browser still clicks after a short slide or a near miss, and shots are too scarce for that.
  const hasSlidOff = useRef(false);
  const isFiring = firing?.shot.cannon === cannon;
  const isArriving = isFiring || firing?.shot.result === cannon;

  return (
    <button
      type="button"
      className={`cannon ${side} ${marker ? "spent" : ""} ${isPointedAt && marker ? "lit" : ""} ${isFiring ? "firing" : ""} ${isLit ? "hinted" : ""} ${recedes ? "recedes" : ""}`}
      aria-label={labels[tool]}
      aria-disabled={onChoose === undefined || undefined}
      title={shotText ?? undefined}
      onPointerDown={(event) => {
        hasSlidOff.current = false;
        onPress(event, scene);
        if (event.button === 2 || event.ctrlKey) onChoose?.(cannon, "empty");
      }}
      onPointerUp={(event) => {
        hasSlidOff.current = event.pointerType === "touch" && !isOver(event);
      }}
      onClick={(event) =>
        ((hasSlidOff.current || event.ctrlKey) && event.detail > 0) || onChoose?.(cannon, tool)
      }
      onPointerEnter={() => onPoint(cannon)}
      onPointerLeave={() => onPoint(null)}
      onFocus={(event) => event.currentTarget.matches(":focus-visible") && onPoint(cannon)}
      onBlur={() => onPoint(null)}
      {...rest}
    >
      {(marker === null || (hasGun && isArriving)) && (
        <span key={isArriving ? firing?.count : 0} className={hasGun ? "gun" : "lane"} data-label={name}>
          {hasGun && <span className="barrel" />}
        </span>
      )}
      {marker && (
        <span
          key={`result ${isArriving ? firing?.count : 0}`}
          className={`shot-result ${fit ?? ""} ${hasGun && isArriving ? "arriving" : ""}`}
          data-label={name}
        >
          <MarkerSign marker={marker} />
        </span>
      )}
    </button>
  );
});
