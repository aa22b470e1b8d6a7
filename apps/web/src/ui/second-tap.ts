// The second tap of a double tap is aimed at what the first one hit. If something else is there by
// then, or the same thing now means something else, the tap is dropped. This guards every control.

/** The usual limit for a double click. */
const DOUBLE_TAP_MILLISECONDS = 500;
/** How far apart the two taps can land. */
const SLACK_PIXELS = { mouse: 8, finger: 40 };

const CONTROLS = "a, button, summary";

/** Where a control is and what it says. `data-meaning` is for one whose words stay the same when its effect changes. */
interface Look {
  readonly words: string;
  readonly x: number;
  readonly y: number;
}

function lookOf(control: HTMLElement): Look {
  const { x, y } = control.getBoundingClientRect();
  return {
    words: `${control.getAttribute("aria-label") ?? control.textContent} ${control.dataset.meaning}`,
    x,
    y,
  };
}

/** Less than this is only the dip of a pressed button. */
const MOVED_PIXELS = 4;

function isUnchanged(before: Look | undefined, now: Look): boolean {
  return before?.words === now.words && Math.hypot(before.x - now.x, before.y - now.y) < MOVED_PIXELS;
}

export function guardAgainstSecondTaps(signal: AbortSignal): void {
  let first: { readonly click: MouseEvent; readonly looks: Map<HTMLElement, Look> } | null = null;
  let slack = SLACK_PIXELS.mouse;

  function isSecondTap(click: MouseEvent, control: HTMLElement): boolean {
    if (first === null || click.timeStamp - first.click.timeStamp > DOUBLE_TAP_MILLISECONDS) return false;
    const distance = Math.hypot(click.clientX - first.click.clientX, click.clientY - first.click.clientY);
    return distance <= slack && !isUnchanged(first.looks.get(control), lookOf(control));
  }

  function onClick(click: MouseEvent): void {
    const control = click.target instanceof Element ? click.target.closest<HTMLElement>(CONTROLS) : null;
    // A click made by a key has a detail of 0.
    if (click.detail === 0 || control === null) return;
    if (isSecondTap(click, control)) {
      click.preventDefault();
      click.stopImmediatePropagation();
    } else {
      first = {
        click,
        looks: new Map(
          [...document.querySelectorAll<HTMLElement>(CONTROLS)].map((each) => [each, lookOf(each)]),
        ),
      };
    }
  }

  const options = { capture: true, signal };
  addEventListener(
    "pointerdown",
    ({ pointerType }) => {
      slack = SLACK_PIXELS[pointerType === "mouse" ? "mouse" : "finger"];
    },
    options,
  );
  addEventListener("click", onClick, options);
}
