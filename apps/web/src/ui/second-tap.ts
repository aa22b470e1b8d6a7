// A tap that comes soon after another, and near it, does nothing, whatever is under either. Only
// things that are meant for quick use are let through, and they say so:
// - `data-quick`: every press counts, as on "Next month".
// - `data-quick-among="name"`: a tap counts after one on a different thing of that name, as with the
//   tiles of one move. A board's cells are such a group.

/** From lifting the finger to putting it down again. */
const DOUBLE_TAP_MILLISECONDS = 400;
/** How far apart the two taps can land. */
const SLACK_PIXELS = { mouse: 12, finger: 40 };

/** What a browser sends after `pointerdown`, for the same tap. */
const REST_OF_TAP = ["pointerup", "mousedown", "mouseup", "click", "auxclick", "contextmenu"] as const;

interface Tap {
  readonly down: PointerEvent;
  // These are read as the finger lands, because the tap may change them.
  readonly isQuick: boolean;
  readonly member: HTMLElement | null;
  readonly group: string | null;
}

function closest({ target }: Event, selector: string): HTMLElement | null {
  return target instanceof Element ? target.closest<HTMLElement>(selector) : null;
}

function tapOf(down: PointerEvent): Tap {
  const member = closest(down, "[data-quick-among], [data-cell]");
  return {
    down,
    isQuick: closest(down, "[data-quick]:not([data-quick='false'])") !== null,
    member,
    group: member && (member.dataset.quickAmong ?? "cells"),
  };
}

function isNear(a: PointerEvent, b: PointerEvent): boolean {
  const slack = SLACK_PIXELS[b.pointerType === "mouse" ? "mouse" : "finger"];
  return Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) <= slack;
}

function isQuickUse(first: Tap, second: Tap): boolean {
  if (first.isQuick && second.isQuick) return true;
  return first.group !== null && first.group === second.group && first.member !== second.member;
}

export function guardAgainstSecondTaps(signal: AbortSignal): void {
  /** The last tap that counted. */
  let first: (Tap & { readonly liftedAt: number }) | null = null;
  let present: Tap | null = null;
  let isDropping = false;

  function isSecond(tap: Tap): boolean {
    return (
      first !== null &&
      tap.down.timeStamp - first.liftedAt <= DOUBLE_TAP_MILLISECONDS &&
      tap.down.button === first.down.button &&
      isNear(first.down, tap.down) &&
      !isQuickUse(first, tap)
    );
  }

  function onDown(down: PointerEvent): void {
    // A second finger makes it a pinch.
    present = down.isPrimary ? tapOf(down) : null;
    isDropping = present !== null && isSecond(present);
    if (isDropping) down.stopImmediatePropagation();
  }

  function onUp(up: PointerEvent): void {
    if (present !== null && !isDropping && isNear(present.down, up))
      first = { ...present, liftedAt: up.timeStamp };
    present = null;
  }

  function dropRest(event: MouseEvent): void {
    // A click made by a key has a detail of 0.
    if (!isDropping || (event.type === "click" && event.detail === 0)) return;
    event.stopImmediatePropagation();
    const selectsWord =
      event.type === "mousedown" && event.target === first?.down.target && closest(event, "select") === null;
    if (!selectsWord) event.preventDefault();
    // A screen reader's click may come with no `pointerdown` before it.
    if (event.type === "click") isDropping = false;
  }

  const options = { capture: true, signal };
  addEventListener("pointerdown", onDown, options);
  addEventListener("pointerup", onUp, options);
  for (const type of REST_OF_TAP) addEventListener(type, dropRest, options);
}
