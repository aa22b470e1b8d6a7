import { bouncePages, HOW_TO_PLAY } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { Diagram } from "../board/Diagram.tsx";

export function Rules(): ReactNode {
  return (
    <div className="stack">
      <h2>The rules of Fireball</h2>
      <p className="prose">{HOW_TO_PLAY.fireball.join(" ")}</p>
      <ul className="lessons">
        {bouncePages().map(({ title, board, description, explanation }) => (
          <li key={title}>
            <Diagram scene={board} description={description} />
            <h3>{title}</h3>
            <p className="muted small">{explanation}</p>
          </li>
        ))}
      </ul>
      <p className="prose">{HOW_TO_PLAY.riddle}</p>
      <p className="prose">{HOW_TO_PLAY.fog}</p>
      <p className="prose">
        <a href="#/fireball?rules=black-box">Black Box</a> is the classic form of the game, with no shot
        limit. {HOW_TO_PLAY.blackBox}
      </p>
      <h2>
        The rules of <a href="#/duel">a duel</a>
      </h2>
      <p className="prose">{HOW_TO_PLAY.duel}</p>
      <h2>The rules of the dice games</h2>
      <p className="prose">{HOW_TO_PLAY.dice.join(" ")}</p>
      <p className="prose">
        <a href="#/table">At a table</a>, two to six play together. {HOW_TO_PLAY.table}
      </p>
    </div>
  );
}
