/** About a fingertip. */
const CLEARANCE_PIXELS = 44;

/** The ways that dialog.css can place a dialog, the most usual first. */
// Not prose: values of an attribute.
const PLACES = ["middle", "top", "bottom", "top swapped", "bottom swapped"];

let lastTap: PointerEvent | null = null;
addEventListener(
  "pointerdown",
  (event) => {
    lastTap = event;
  },
  { capture: true },
);

function distanceTo(element: Element, { clientX: x, clientY: y }: PointerEvent): number {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
}

/** Moves a button's dialog until the button is not under the finger that opened it. */
export function keepClearOfLastTap(button: HTMLElement): void {
  const dialog = button.closest("dialog");
  if (dialog === null || lastTap === null) return;
  for (const place of PLACES) {
    dialog.dataset.place = place;
    if (distanceTo(button, lastTap) >= CLEARANCE_PIXELS) return;
  }
}
