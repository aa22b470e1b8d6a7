import { type FocusEvent, useLayoutEffect, useRef } from "react";

/**
 * When the control that has the focus goes, the last one marked `data-takes-focus` gets it, and not the page.
 * Returns the `onFocus` of the area to watch.
 */
export function useKeptFocus(): (event: FocusEvent) => void {
  const last = useRef<{ readonly area: Element; readonly control: Element } | null>(null);
  useLayoutEffect(() => {
    if (last.current?.control.isConnected !== false || document.activeElement !== document.body) return;
    const heirs = last.current.area.querySelectorAll<HTMLElement>("[data-takes-focus]");
    [...heirs].at(-1)?.focus({ preventScroll: true });
  });
  return ({ currentTarget, target }) => {
    last.current = { area: currentTarget, control: target };
  };
}
