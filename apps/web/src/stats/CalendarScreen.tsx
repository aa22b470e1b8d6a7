import { CalendarController, firstWeekdayOf, punctuationWords } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { useMemo } from "react";
import { linkTo } from "../shell/address.ts";
import { linkToRequest } from "../shell/destination.ts";
import { changeEntry, currentEntry } from "../shell/history-entry.ts";
import { useSession } from "../shell/session.ts";
import { DaySign } from "../ui/DaySign.tsx";
import { Page } from "../ui/Page.tsx";
import { useWatch } from "../ui/use-watch.ts";
import { calendarPageWords } from "../words/calendar-page.ts";
import { Streak } from "./Streak.tsx";
import "./calendar.css";

const KEY = [
  { words: calendarPageWords.gold, mark: "gold" },
  { words: calendarPageWords.silver, mark: "silver" },
  { words: calendarPageWords.bronze, mark: "bronze" },
  { words: calendarPageWords.solved, mark: "solved" },
  { words: calendarPageWords.late, mark: "solved", isLate: true },
  { words: calendarPageWords.lost, mark: "lost" },
  { words: calendarPageWords.begun, mark: "begun" },
] as const;

function MonthLink({ label, month, sign }: { label: string; month: string; sign: string }): ReactNode {
  return (
    <a className="button quiet" aria-label={label} data-quick href={linkTo("calendar", { month })}>
      {sign}
    </a>
  );
}

export default function CalendarScreen({ month: shown }: { month: string }): ReactNode {
  const session = useSession();
  const today = useWatch(session.today);
  const changes = useWatch(session.storageChanges);
  const calendar = useMemo(
    () =>
      new CalendarController(session.run, {
        month: shown,
        day: currentEntry().day,
        firstWeekday: firstWeekdayOf(navigator.language),
      }),
    [session, shown, today, changes],
  );
  const month = useWatch(calendar);

  return (
    <Page title={calendarPageWords.title()} isNarrow>
      <div className="streaks in-a-row">
        {month.streaks.map(({ game, current }) => (
          <Streak key={game} days={current}>
            {calendarPageWords.streak({ game: game === "riddle" || game === "twist" ? game : "other" })}
          </Streak>
        ))}
      </div>
      <div className="month-title">
        <MonthLink label={calendarPageWords.earlier()} month={month.previous} sign="‹" />
        <h2>{month.title}</h2>
        {month.next !== null && <MonthLink label={calendarPageWords.later()} month={month.next} sign="›" />}
      </div>
      <div className="month">
        {month.shortWeekdays.map((name) => (
          <span key={name} className="muted" aria-hidden="true">
            {name}
          </span>
        ))}
        {month.days.map((each, at) => (
          <button
            key={each.day}
            type="button"
            style={at === 0 ? { gridColumnStart: month.offset + 1 } : undefined}
            disabled={each.isToCome}
            aria-pressed={each.day === month.chosen.day}
            aria-current={each.isToday ? "date" : undefined}
            aria-label={punctuationWords.titled({ title: each.name, text: each.text })}
            onClick={() => {
              calendar.dispatch({ kind: "choose", day: each.day });
              changeEntry({ day: each.day });
            }}
          >
            {each.number}
            <span className="signs">
              {each.marks.map(({ game, mark, isLate }) => (
                <DaySign key={game} mark={mark} isLate={isLate} />
              ))}
            </span>
          </button>
        ))}
      </div>
      <h2>{month.chosen.name}</h2>
      <div className="day-puzzles">
        {month.puzzles.map(({ label, mark, isLate, request }) => (
          <a key={request.game} className="button" href={linkToRequest(request)}>
            <DaySign mark={mark} isLate={isLate} /> {label}
          </a>
        ))}
      </div>
      <p className="muted small">{month.note}</p>
      <p className="month-key muted">
        {KEY.map(({ words, ...result }, at) => (
          <span key={at}>
            <DaySign {...result} /> {words()}
          </span>
        ))}
      </p>
    </Page>
  );
}
