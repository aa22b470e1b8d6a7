import type { CSSProperties, ReactNode } from "react";

/** A picture of a figure that is also written beside it. */
export function Bar({ share }: { share: number }): ReactNode {
  return share > 0 && <span className="bar" style={{ "--share": share } as CSSProperties} />;
}

/** How much of something is done, from 0 to 1. */
export function Meter({ share, text }: { share: number; text: string }): ReactNode {
  return (
    <span className="meter" role="img" aria-label={text}>
      <Bar share={share} />
    </span>
  );
}
