import type { Way } from "@tinderbox/engine/play";
import type { ReactNode } from "react";

const LINKS: Readonly<Record<Way["id"], string>> = {
  fireball: "#/fireball?rules=fireball",
  riddle: "#/riddle",
  duel: "#/duel",
  dice: "#/dice",
};

/** The styles draw each one's picture. */
export function Ways({ ways }: { ways: readonly Way[] }): ReactNode {
  return (
    <div className="ways">
      {ways.map(({ id, title, text }) => (
        <a key={id} className={`card way is-${id}`} href={LINKS[id]}>
          <span className="way-picture" aria-hidden="true" />
          <strong>{title}</strong> <small>{text}</small>
        </a>
      ))}
    </div>
  );
}
