import type { ProgressScene } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { Bar } from "../ui/Bar.tsx";
import { DaySign } from "../ui/DaySign.tsx";
import { Figures } from "../ui/Figures.tsx";
import { Page } from "../ui/Page.tsx";
import { HistoryList } from "./HistoryList.tsx";
import { Transfer } from "./Transfer.tsx";
import { useProgress } from "./use-progress.ts";
import "./stats.css";

type Card = ProgressScene["statistics"]["cards"][number];

function Chart({ caption, bars }: NonNullable<Card["trend"]>): ReactNode {
  return (
    <table className="histogram">
      <caption className="label">{caption}</caption>
      <tbody>
        {bars.map(({ label, share, text }) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            <td>{share > 0 && <Bar value={share} most={1} />}</td>
            <td>{text}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Group({ card: { name, figures, medals, trend, histogram, isDaily } }: { card: Card }): ReactNode {
  return (
    <section className="card">
      <h2>{name}</h2>
      <Figures figures={figures} />
      {medals.length > 0 && (
        <p className="medals">
          {medals.map(({ medal, text }) => (
            <span key={medal}>
              <DaySign mark={medal} /> {text}
            </span>
          ))}
        </p>
      )}
      {trend && <Chart {...trend} />}
      {histogram && <Chart {...histogram} />}
      {isDaily && <a href="#/calendar">See the calendar</a>}
    </section>
  );
}

export default function StatsScreen(): ReactNode {
  const { statistics, history, problems } = useProgress();

  return (
    <Page title="Stats">
      {problems.length > 0 && (
        <p role="alert" className="card bad small problem">
          {problems.join(" ")}
        </p>
      )}
      {statistics.count === null ? (
        <div className="card">
          <p>Finish a game, and your wins, streaks and scores will be here.</p>
          <div className="buttons">
            <a className="button primary" href="#/daily">
              Play today's Fireball
            </a>
          </div>
        </div>
      ) : (
        <>
          <p className="muted">
            {statistics.count}. {statistics.note}
          </p>
          <div className="groups">
            {statistics.cards.map((card) => (
              <Group key={card.key} card={card} />
            ))}
          </div>
        </>
      )}
      {history.rows.length > 0 && <HistoryList rows={history.rows} />}
      <Transfer />
    </Page>
  );
}
