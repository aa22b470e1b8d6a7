import type { Way } from "@tinderbox/engine/play";
import type { ReactNode } from "react";

const LINKS: Readonly<Record<Way["id"], string>> = {
  fireball: "#/fireball?rules=fireball",
  riddle: "#/riddle",
  dice: "#/dice",
  make: "#/make",
};

export function Ways({ ways }: { ways: readonly Way[] }): ReactNode {
  return (
    <div className="ways">
      {ways.map(({ id, title, text }) => (
        <a key={id} className={id === "dice" ? "card way is-dice" : "card way"} href={LINKS[id]}>
          <strong>{title}</strong> <small>{text}</small>
        </a>
      ))}
    </div>
  );
}
