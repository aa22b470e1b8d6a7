import { type ReactNode, useEffect, useRef } from "react";

/** It takes the focus as it appears, so it is read out and the next steps are one Tab away. */
export function Headline({ children }: { children: string }): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);
  return (
    <h2 ref={heading} tabIndex={-1}>
      {children}
    </h2>
  );
}
