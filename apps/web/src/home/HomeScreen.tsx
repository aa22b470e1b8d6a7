import { boardScene, boxScene, diceGame, type Field, replay, unwrap } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { Diagram, FieldDiagram } from "../board/Diagram.tsx";
import { DiceBox } from "../dice/DiceBox.tsx";
import { NowCards } from "./NowCards.tsx";
import "./home.css";

const SAMPLE_FIELD: Field = { rules: "fireball", size: 5, posts: ["D3", "B5"] };
const SAMPLE_DICE = diceGame.view(
  unwrap(
    replay(
      diceGame,
      {
        rules: "elimination",
        rolls: [
          [4, 3],
          [2, 5],
        ],
      },
      [{ kind: "remove", tiles: [3, 4] }],
    ),
  ),
);

const SAMPLE_RIDDLE = boardScene({
  size: 5,
  shots: [
    { cannon: "left-2", result: "top-C" },
    { cannon: "top-D", result: "back" },
    { cannon: "right-4", result: "bottom-E" },
  ],
  faceOf: (cell) => (cell === "D3" ? "maybe" : "blank"),
});

function Game({
  title,
  text,
  picture,
  links,
}: {
  title: string;
  text: string;
  picture: ReactNode;
  links: Readonly<Record<string, string>>;
}): ReactNode {
  return (
    <section className="card">
      {picture}
      <h2>{title}</h2>
      <p className="muted">{text}</p>
      <div className="buttons even">
        {Object.entries(links).map(([label, href]) => (
          <a key={label} className="button" href={href}>
            {label}
          </a>
        ))}
      </div>
    </section>
  );
}

export function HomeScreen(): ReactNode {
  return (
    <div className="page home">
      <title>Tinderbox</title>
      <div className="hero">
        <h1>Two small thinking games</h1>
        <p className="muted">Fair puzzles, no account and no tracking.</p>
      </div>
      <NowCards />
      <div className="games">
        <Game
          title="Fireball"
          text="Fire cannons into a dark board, and work out the hidden posts from where the balls come out."
          picture={
            <div className="picture fireball-picture">
              <FieldDiagram field={SAMPLE_FIELD} cannons={["left-2", "right-4", "top-D"]} />
            </div>
          }
          links={{ "Play Fireball": "#/fireball" }}
        />
        <Game
          title="Riddles"
          text="The shots have been fired for you. Find the one answer that explains them all."
          picture={
            <div className="picture fireball-picture">
              <Diagram scene={SAMPLE_RIDDLE} description="A riddle with three shots" />
            </div>
          }
          links={{ "Solve a riddle": "#/riddle?grade=easy" }}
        />
        <Game
          title="Dice"
          text="Throw two dice, take down tiles, and leave as little as you can. Play alone or with others."
          picture={
            <div className="picture dice-picture" inert>
              <DiceBox box={boxScene(SAMPLE_DICE)} />
            </div>
          }
          links={{
            "Play Elimination": "#/elimination",
            "Shut the Box": "#/elimination?rules=shut-the-box",
            "Table for 2 to 6": "#/table",
          }}
        />
      </div>
      <div className="buttons centred">
        <a className="button quiet" href="#/calendar">
          Calendar
        </a>
        <a className="button quiet" href="#/make">
          Make a puzzle
        </a>
        <a className="button quiet" href="#/open">
          Open a code
        </a>
        <a className="button quiet" href="#/about">
          About
        </a>
      </div>
    </div>
  );
}
