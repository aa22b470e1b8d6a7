import {
  calendarOf,
  DAY_MARK_WORDS,
  describeDay,
  nameDate,
  PAST_DAYS_EXPLAINED,
  WEEKDAYS,
} from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { useState } from "react";
import { linkTo, linkToDaily } from "../shell/address.ts";
import { changeEntry, currentEntry } from "../shell/history-entry.ts";
import { useSession } from "../shell/session.ts";
import { DaySign } from "../ui/DaySign.tsx";
import { Page } from "../ui/Page.tsx";
import { useWatch } from "../ui/use-watch.ts";
import "./calendar.css";

export default function CalendarScreen({ month: shown }: { month: string }): ReactNode {
  const session = useSession();
  const today = useWatch(session.today);
  useWatch(session.storageChanges);
  const month = calendarOf(session.run.saves, shown, today);
  const [chosen, setChosen] = useState(
    currentEntry().day ?? (today.startsWith(shown) ? today : `${shown}-01`),
  );
  const day = month.days.find((each) => each.day === chosen);

  return (
    <Page title="Calendar" isNarrow>
      <div className="month-title">
        <a
          className="button quiet"
          aria-label="Earlier month"
          href={linkTo("calendar", { month: month.previous })}
        >
          ‹
        </a>
        <h2>{month.title}</h2>
        {month.next !== null && (
          <a
            className="button quiet"
            aria-label="Later month"
            href={linkTo("calendar", { month: month.next })}
          >
            ›
          </a>
        )}
      </div>
      <div className="month">
        {WEEKDAYS.map((name) => (
          <span key={name} className="muted" aria-hidden="true">
            {name.slice(0, 2)}
          </span>
        ))}
        {month.days.map((each, at) => (
          <button
            key={each.day}
            type="button"
            style={at === 0 ? { gridColumnStart: month.offset + 1 } : undefined}
            disabled={each.isToCome}
            aria-pressed={each === day}
            aria-label={`${nameDate(each.day)}. ${describeDay(each)}`}
            onClick={() => {
              setChosen(each.day);
              changeEntry({ day: each.day });
            }}
          >
            {at + 1}
            <span className="signs">
              {!each.isToCome && each.puzzles.map(({ game, mark }) => <DaySign key={game} mark={mark} />)}
            </span>
          </button>
        ))}
      </div>
      <section className="card">
        <h2>{nameDate(chosen)}</h2>
        {day?.puzzles.map(({ game, name, mark }) => (
          <a key={game} className="button" href={linkToDaily(game, chosen)}>
            <DaySign mark={mark} /> {name}: {DAY_MARK_WORDS[mark]}
          </a>
        ))}
        <p className="muted small">{PAST_DAYS_EXPLAINED}</p>
      </section>
    </Page>
  );
}
