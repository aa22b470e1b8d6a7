import type { Medal as Metal } from "@tinderbox/engine/play";
import { type ReactNode, useId } from "react";

/** Each metal's highlight, body and shadow. */
const SHADES: Readonly<Record<Metal, readonly [string, string, string]>> = {
  gold: ["#ffeaa6", "#f0bb3c", "#8f5f10"],
  silver: ["#ffffff", "#c5cdd8", "#5f6978"],
  bronze: ["#f6c9a0", "#c9803f", "#6e3a14"],
};

/** A medal on its ribbon, 1em wide unless styled. It needs no style sheet, and words always stand beside it. */
export function Medal({ medal }: { medal: Metal }): ReactNode {
  const sheen = useId();
  const [light, body, dark] = SHADES[medal];
  return (
    <svg className="medal" viewBox="0 0 48 66" width="1em" aria-hidden="true">
      <linearGradient id={sheen} x2="1" y2="1">
        <stop stopColor={light} />
        <stop offset="0.5" stopColor={body} />
        <stop offset="1" stopColor={dark} />
      </linearGradient>
      <path d="M27 0h13L29 23H18z" fill="#b5350f" />
      <path d="M8 0h13l9 23H19z" fill="#f0561f" />
      <circle cx="24" cy="42" r="23" fill={`url(#${sheen})`} stroke={dark} strokeWidth="0.75" />
      <circle cx="24" cy="42" r="17" fill={body} stroke={dark} strokeWidth="1.25" />
      <path
        d="M24 29c1 6 9 9 9 16a9 9 0 0 1-18 0c0-3 1.5-5.5 3.5-7 0 2.5 1 4 2.5 4.5-1-5 0-10 3-13.5z"
        fill={dark}
      />
    </svg>
  );
}
