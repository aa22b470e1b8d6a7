import {
  counted,
  dailyFiguresOf,
  describeMedals,
  describeTrend,
  GAMES,
  type GroupStatistics,
  historyOf,
  MEDALS,
  STATISTICS_EXPLAINED,
  signed,
  statisticsOf,
} from "@tinderbox/engine/play";
import { type ReactNode, useMemo } from "react";
import { useSession } from "../shell/session.ts";
import { Bar } from "../ui/Bar.tsx";
import { DaySign } from "../ui/DaySign.tsx";
import { Figures } from "../ui/Figures.tsx";
import { Page } from "../ui/Page.tsx";
import { useWatch } from "../ui/use-watch.ts";
import { HistoryList } from "./HistoryList.tsx";
import { Transfer } from "./Transfer.tsx";
import { useCollection } from "./use-collection.ts";
import "./stats.css";

function Group({ group }: { group: GroupStatistics }): ReactNode {
  const most = Math.max(...group.histogram.map(({ games }) => games));
  return (
    <section className="card">
      <h2>{group.name}</h2>
      <Figures figures={group.figures} />
      {describeMedals(group) !== null && (
        <p className="medals">
          {MEDALS.map((medal) => (
            <span key={medal}>
              <DaySign mark={medal} /> {group.medals[medal]} {medal}
            </span>
          ))}
        </p>
      )}
      {group.trend.length > 0 && (
        <table className="histogram">
          <caption className="label">{describeTrend(group)}</caption>
          <tbody>
            {group.trend.map(({ label, overPar }) => (
              <tr key={label}>
                <th scope="row">{label}</th>
                <td>
                  {overPar > 0 && (
                    <Bar value={overPar} most={Math.max(...group.trend.map((run) => run.overPar))} />
                  )}
                </td>
                <td>{signed(overPar, 1)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {group.histogram.length > 0 && (
        <table className="histogram">
          <caption className="label">Games by {group.measure}</caption>
          <tbody>
            {group.histogram.map(({ label, games }) => (
              <tr key={label}>
                <th scope="row">{label}</th>
                <td>{games > 0 && <Bar value={games} most={most} />}</td>
                <td>{games}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </section>
  );
}

export default function StatsScreen(): ReactNode {
  const session = useSession();

  const today = useWatch(session.today);
  const { games, problems } = useCollection();
  const statistics = useMemo(() => statisticsOf(GAMES, games, today), [games, today]);
  const played = historyOf(games);

  return (
    <Page title="Stats">
      {problems.length > 0 && (
        <p role="alert" className="card bad small problem">
          {problems.join(" ")}
        </p>
      )}
      {statistics.games === 0 ? (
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
            {counted(statistics.games, "game")} finished. {STATISTICS_EXPLAINED}
          </p>
          <div className="groups">
            {statistics.dailies.map((daily) => (
              <section key={daily.game} className="card">
                <h2>{daily.name}</h2>
                <Figures figures={dailyFiguresOf(daily)} />
                <a href="#/calendar">See the calendar</a>
              </section>
            ))}
            {statistics.groups.map((group) => (
              <Group key={group.name} group={group} />
            ))}
          </div>
        </>
      )}
      {played.length > 0 && <HistoryList games={played} />}
      <Transfer />
    </Page>
  );
}
