import type { Way } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { linkToScreen } from "../shell/address.ts";

/** The styles draw each one's picture. */
export function Ways({ ways }: { ways: readonly Way[] }): ReactNode {
  return (
    <div className="ways">
      {ways.map(({ id, title, text }) => (
        <a key={id} className={`card way is-${id}`} href={linkToScreen(id)}>
          <span className="way-picture" aria-hidden="true" />
          <strong>{title}</strong> <small>{text}</small>
        </a>
      ))}
    </div>
  );
}
