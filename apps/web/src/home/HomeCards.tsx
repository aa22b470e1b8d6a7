import type { DailyCard, Home, HomeCard, Week } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { linkToRequest } from "../shell/destination.ts";
import { DaySign } from "../ui/DaySign.tsx";
import { Meter } from "../ui/Meter.tsx";
import { siteWords } from "../words/site.ts";

function linkToCard(card: HomeCard): string {
  return "lesson" in card ? `#/learn/${card.lesson}` : linkToRequest(card.request);
}

function WeekMarks({ week: { days, text } }: { week: Week }): ReactNode {
  return (
    <div className="week" role="img" aria-label={text}>
      {days.map(({ day, initial, results, isToday }) => (
        <span key={day} className={isToday ? "is-today" : undefined} translate="no">
          <span>
            {results.map((result) => (
              <DaySign key={result.game} {...result} />
            ))}
          </span>
          {initial}
        </span>
      ))}
    </div>
  );
}

interface CardProps extends Pick<HomeCard, "title" | "line" | "action"> {
  readonly href: string;
  readonly isMain?: boolean;
  readonly daily?: DailyCard;
  readonly children?: ReactNode;
}

function Card({ title, line, action, href, isMain, daily, children }: CardProps): ReactNode {
  const Heading = daily ? "h3" : "h2";
  return (
    <section className={`home-card ${daily ? "daily" : "card"} ${isMain ? "main" : ""}`}>
      {daily && <DaySign mark={daily.mark} />}
      <div className="words">
        <Heading>{title}</Heading>
        <p className="muted small">{line}</p>
      </div>
      <a href={href} aria-label={siteWords.cardLink({ action, title })}>
        {isMain ? <span className="button primary">{action}</span> : <span className="chevron" />}
      </a>
      {children}
    </section>
  );
}

/** What a player most likely wants now. At most one of them has a button. */
export function HomeCards({ home }: { home: Home }): ReactNode {
  const { date, cards, dailies, week, main, course, learning, unfinished } = home;
  const meter = course.isBegun && <Meter share={course.share} text={course.progress} />;
  const draw = (card: HomeCard): ReactNode => (
    <Card
      key={linkToCard(card)}
      {...card}
      href={linkToCard(card)}
      isMain={card === main}
      daily={"game" in card ? card : undefined}
    >
      {card === learning && meter}
    </Card>
  );
  const today = (
    <section key="today" className="card today">
      <h2>{date}</h2>
      {dailies.map(draw)}
      <WeekMarks week={week} />
    </section>
  );
  return (
    <div className="home-cards">
      {cards.map((card) => ("game" in card ? card === dailies[0] && today : draw(card)))}
      {learning === null && unfinished.length < 2 && (
        <Card title={siteWords.learn()} line={course.summary} action={siteWords.seeCourse()} href="#/learn">
          {meter}
        </Card>
      )}
    </div>
  );
}
