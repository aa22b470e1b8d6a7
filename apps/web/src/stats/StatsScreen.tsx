import type { ProgressScene } from "@tinderbox/engine/play";
import { ProgressController } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { useEffect, useMemo } from "react";
import { useSession } from "../shell/session.ts";
import { Page } from "../ui/Page.tsx";
import { useWatch } from "../ui/use-watch.ts";
import { siteWords } from "../words/site.ts";
import { statsPageWords } from "../words/stats-page.ts";
import { GameGroups } from "./GameGroups.tsx";
import { HistoryList } from "./HistoryList.tsx";
import { Players } from "./Players.tsx";
import { ProgressChart } from "./ProgressChart.tsx";
import { useKeptScroll } from "./place.ts";
import { Streak } from "./Streak.tsx";
import { Transfer } from "./Transfer.tsx";
import "./stats.css";

/** Kept in step with the date, other tabs, imports and pars that come in late. */
function useProgress(): ProgressScene {
  const session = useSession();
  const today = useWatch(session.today);
  const changes = useWatch(session.storageChanges);
  const progress = useMemo(() => new ProgressController(session.run), [session, today, changes]);
  useEffect(() => progress.mendPars(session.coach), [progress, session]);
  return useWatch(progress);
}

function Streaks({ streaks }: Pick<ProgressScene["statistics"], "streaks">): ReactNode {
  if (streaks.length === 0) return null;
  return (
    <div className="card">
      <div className="streaks">
        {streaks.map(({ name, current, unit, lines }) => (
          <section key={name}>
            <h2>{name}</h2>
            <Streak days={current}>{unit}</Streak>
            {lines.map((line) => (
              <p key={line} className="muted small">
                {line}
              </p>
            ))}
          </section>
        ))}
      </div>
      <a className="small" href="#/calendar">
        {statsPageWords.calendar()}
      </a>
    </div>
  );
}

export default function StatsScreen(): ReactNode {
  const { statistics, history, problems } = useProgress();
  const { leadsWithStreaks } = statistics;
  const streaks = <Streaks streaks={statistics.streaks} />;
  const groups = <GameGroups statistics={statistics} />;
  useKeptScroll();

  return (
    <Page title={siteWords.stats()} isNarrow>
      {problems.length > 0 && (
        <p role="alert" className="card bad small problem">
          {problems.join(" ")}
        </p>
      )}
      <div className="stack stats">
        {statistics.count === null ? (
          <div className="card">
            <p>{statsPageWords.nothingYet()}</p>
            <div className="buttons">
              <a className="button primary" href="#/daily">
                {statsPageWords.playDaily()}
              </a>
            </div>
          </div>
        ) : (
          <>
            {leadsWithStreaks ? streaks : groups}
            {statistics.players.map((table) => (
              <Players key={table.title} {...table} />
            ))}
            <ProgressChart cards={statistics.cards} />
            {leadsWithStreaks ? groups : streaks}
          </>
        )}
        <Transfer />
        {history.length > 0 && <HistoryList history={history} />}
      </div>
    </Page>
  );
}
