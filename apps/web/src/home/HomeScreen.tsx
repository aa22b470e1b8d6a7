import { boxScene, diceGame, type Field, replay, TUTORIAL_OPTIONS, unwrap } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { FieldDiagram } from "../board/Diagram.tsx";
import { DiceBox } from "../dice/DiceBox.tsx";
import { linkTo } from "../shell/address.ts";
import { DailyCard } from "./DailyCard.tsx";
import { LessonOffer } from "./LessonOffer.tsx";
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

export function HomeScreen(): ReactNode {
  return (
    <div className="page home">
      <title>Tinderbox</title>
      <div className="hero">
        <h1>Two small thinking games</h1>
        <p className="muted">Fair puzzles, no account and no tracking.</p>
      </div>
      <LessonOffer />
      <DailyCard />
      <div className="games">
        <section className="card">
          <div className="picture fireball-picture">
            <FieldDiagram field={SAMPLE_FIELD} cannons={["left-2", "right-4", "top-D"]} />
          </div>
          <h2>Fireball</h2>
          <p className="muted">
            Fire cannons into a dark board, and deduce the hidden posts from where the balls come out.
          </p>
          <div className="buttons even">
            <a className="button" href="#/fireball">
              Play Fireball
            </a>
            <a className="button" href={linkTo("fireball", TUTORIAL_OPTIONS)}>
              Tutorial
            </a>
          </div>
        </section>
        <section className="card">
          <div className="picture dice-picture" inert>
            <DiceBox box={boxScene(SAMPLE_DICE)} />
          </div>
          <h2>Elimination</h2>
          <p className="muted">
            Two dice and twelve tiles. Take down the values or their sum, and leave as little as you can.
          </p>
          <div className="buttons even">
            <a className="button" href="#/elimination">
              Play Elimination
            </a>
          </div>
        </section>
      </div>
      <div className="buttons centred">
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
