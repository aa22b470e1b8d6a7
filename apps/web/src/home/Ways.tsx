import { DICE_CHOICES, type Way } from "@tinderbox/engine/play";
import { type ReactNode, useState } from "react";
import { linkToRequest } from "../shell/destination.ts";
import { Dialog } from "../ui/Dialog.tsx";

const LINKS: Readonly<Record<Exclude<Way["id"], "dice">, string>> = {
  fireball: "#/fireball?rules=fireball",
  riddle: "#/riddle",
  make: "#/make",
};

/** Their variants are under New game. */
const DICE_GAMES = DICE_CHOICES.filter(({ id }) => id === "elimination" || id === "shut-the-box");

function DiceChoices({ onClose }: { onClose(): void }): ReactNode {
  return (
    <Dialog title="Dice" onClose={onClose}>
      {DICE_GAMES.map(({ name, summary, request }) => (
        <a key={name} className="button choice" href={linkToRequest(request)}>
          {name} <small>{summary}</small>
        </a>
      ))}
      <a className="button choice" href="#/table">
        Table for 2 to 6 <small>Play with friends, or against the computer.</small>
      </a>
    </Dialog>
  );
}

export function Ways({ ways }: { ways: readonly Way[] }): ReactNode {
  const [isChoosingDice, setChoosingDice] = useState(false);
  return (
    <div className="ways">
      {ways.map(({ id, title, text }) => {
        const words = (
          <>
            <strong>{title}</strong> <small>{text}</small>
          </>
        );
        return id === "dice" ? (
          <button
            key={id}
            type="button"
            className="card way is-dice"
            aria-haspopup="dialog"
            onClick={() => setChoosingDice(true)}
          >
            {words}
          </button>
        ) : (
          <a key={id} className="card way" href={LINKS[id]}>
            {words}
          </a>
        );
      })}
      {isChoosingDice && <DiceChoices onClose={() => setChoosingDice(false)} />}
    </div>
  );
}
