import { homePictures } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { Diagram } from "../board/Diagram.tsx";
import { DiceBox } from "../dice/DiceBox.tsx";
import { NowCards } from "./NowCards.tsx";
import "./home.css";

const PICTURES = homePictures();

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
              <Diagram scene={PICTURES.fireball.board} description={PICTURES.fireball.description} />
            </div>
          }
          links={{ "Play Fireball": "#/fireball?rules=fireball" }}
        />
        <Game
          title="Riddles"
          text="The shots have been fired for you. Find the one answer that explains them all."
          picture={
            <div className="picture fireball-picture">
              <Diagram scene={PICTURES.riddle} description="A riddle with three shots" />
            </div>
          }
          links={{ "Solve a riddle": "#/riddle?grade=easy" }}
        />
        <Game
          title="Dice"
          text="Throw two dice, take down tiles, and leave as little as you can. Play alone or with others."
          picture={
            <div className="picture dice-picture" inert>
              <DiceBox box={PICTURES.dice} />
            </div>
          }
          links={{
            "Play Elimination": "#/elimination?rules=elimination",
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
