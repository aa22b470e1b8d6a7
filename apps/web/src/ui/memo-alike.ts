import { memo, type ReactNode, useCallback, useLayoutEffect, useRef } from "react";

const isPlain = (value: unknown): value is Record<string, unknown> =>
  Array.isArray(value) || value?.constructor === Object;

function isAlike(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (!isPlain(a) || !isPlain(b)) return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => isAlike(a[key], b[key]));
}

/** React's `memo`, for parts of a scene: each scene is built anew, so they are compared by content. */
export function memoAlike<Props extends object>(
  draw: (props: Props) => ReactNode,
): (props: Props) => ReactNode {
  return memo(draw, isAlike);
}

/** A function that stays the same between renders, and calls the latest `run`. */
export function useSteady<Args extends unknown[]>(run: (...args: Args) => void): (...args: Args) => void {
  const latest = useRef(run);
  useLayoutEffect(() => {
    latest.current = run;
  });
  return useCallback((...args) => latest.current(...args), []);
}
