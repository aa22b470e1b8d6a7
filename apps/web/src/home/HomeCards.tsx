import { type Home, type HomeCard, homePictures, type Week } from "@tinderbox/engine/play";
import { type ReactNode, useState } from "react";
import { Diagram } from "../board/Diagram.tsx";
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
      {days.map(({ day, initial, mark, isLate, isToday, isToCome }) => (
        <span key={day} className={isToday ? "today" : isToCome ? "to-come" : undefined} translate="no">
          <DaySign mark={mark} isLate={isLate} />
          {initial}
        </span>
      ))}
    </div>
  );
}

interface CardProps extends Pick<HomeCard, "title" | "line" | "action"> {
  readonly href: string;
  readonly isMain?: boolean;
  readonly picture?: ReactNode;
  readonly children?: ReactNode;
}

function Card({ title, line, action, href, isMain, picture, children }: CardProps): ReactNode {
  return (
    <section className={`card home-card ${picture ? "daily" : ""} ${isMain ? "main" : ""}`}>
      {picture && (
        <div className="picture" aria-hidden="true">
          {picture}
        </div>
      )}
      <div className="body">
        <div className="words">
          <h3>{title}</h3>
          <p className="muted small">{line}</p>
        </div>
        <a href={href} aria-label={siteWords.cardLink({ action, title })}>
          {isMain ? <span className="button primary">{action}</span> : <span className="chevron" />}
        </a>
        {children}
      </div>
    </section>
  );
}

/** What a player most likely wants now. At most one of them has a button. */
export function HomeCards({
  home: { cards, main, course, learning, unfinished },
}: {
  home: Home;
}): ReactNode {
  const [pictures] = useState(homePictures);
  const meter = course.isBegun && <Meter share={course.share} text={course.progress} />;
  return (
    <div className="home-cards">
      {cards.map((card) => (
        <Card
          key={linkToCard(card)}
          {...card}
          href={linkToCard(card)}
          isMain={card === main}
          picture={"week" in card && <Diagram scene={pictures[card.game]} description={card.title} />}
        >
          {"week" in card && <WeekMarks week={card.week} />}
          {card === learning && meter}
        </Card>
      ))}
      {learning === null && unfinished.length < 2 && (
        <Card title={siteWords.learn()} line={course.summary} action={siteWords.seeCourse()} href="#/learn">
          {meter}
        </Card>
      )}
    </div>
  );
}
