import { bouncePages, HOW_TO_PLAY } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { Diagram } from "../board/Diagram.tsx";
import { Linked } from "../ui/Linked.tsx";
import { learnPageWords } from "../words/learn-page.ts";

export function Rules(): ReactNode {
  return (
    <div className="stack">
      <h2>{learnPageWords.fireballRules()}</h2>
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
        <Linked text={learnPageWords.blackBox()} to={["#/fireball?rules=black-box"]} /> {HOW_TO_PLAY.blackBox}
      </p>
      <h2>
        <Linked text={learnPageWords.duelRules()} to={["#/duel"]} />
      </h2>
      <p className="prose">{HOW_TO_PLAY.duel}</p>
      <h2>{learnPageWords.diceRules()}</h2>
      <p className="prose">{HOW_TO_PLAY.dice.join(" ")}</p>
      <p className="prose">
        <Linked text={learnPageWords.table()} to={["#/table"]} /> {HOW_TO_PLAY.table}
      </p>
    </div>
  );
}
