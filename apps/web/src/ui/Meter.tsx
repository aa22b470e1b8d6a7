import type { ReactNode } from "react";
import { Bar } from "./Bar.tsx";

/** How much of something is done, from 0 to 1. */
export function Meter({ share, text }: { share: number; text: string }): ReactNode {
  return (
    <span className="meter" role="img" aria-label={text}>
      {share > 0 && <Bar value={share} most={1} />}
    </span>
  );
}
