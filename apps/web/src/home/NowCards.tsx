import { courseOverview, homeOf, isNewcomer } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { linkToDaily } from "../shell/address.ts";
import { useSession } from "../shell/session.ts";
import { DaySign } from "../ui/DaySign.tsx";
import { useWatch } from "../ui/use-watch.ts";

interface OfferProps {
  readonly title: string;
  readonly text: string;
  readonly href: string;
  readonly label: string;
  readonly isMain: boolean;
  readonly sign?: ReactNode;
}

function Offer({ title, text, href, label, isMain, sign }: OfferProps): ReactNode {
  return (
    <section className={isMain ? "card now main" : "card now"}>
      <div>
        <h2>
          {title} {sign}
        </h2>
        <p className="muted small">{text}</p>
      </div>
      <a className={isMain ? "button primary" : "button"} href={href} aria-label={`${label}: ${title}`}>
        {label}
      </a>
    </section>
  );
}

/** What a player most likely wants now. Exactly one of them is the page's primary button. */
export function NowCards(): ReactNode {
  const session = useSession();
  const { run } = session;
  useWatch(session.today);
  useWatch(session.storageChanges);
  const { next, progress, isBegun } = courseOverview(useWatch(run.course));
  const { unfinished, dailies } = homeOf(run);
  const isNew = isNewcomer(run);

  const going = unfinished && {
    title: unfinished.title,
    text: `${unfinished.outcome}.`,
    href: `#/game/${unfinished.id}`,
    label: "Go on",
    isOpen: true,
  };
  const todays = dailies.map(({ game, title, text, mark }) => {
    const isOpen = mark === "unplayed" || mark === "begun";
    const label = mark === "unplayed" ? "Play" : isOpen ? "Go on" : "See it";
    return {
      title,
      text,
      href: linkToDaily(game),
      label,
      isOpen,
      sign: isOpen ? null : <DaySign mark={mark} />,
    };
  });
  const learning = next && {
    title: isBegun ? `Learn: ${next.title}` : "Learn to play",
    text: isBegun ? `${progress}.` : "New here? The first chapter takes two minutes.",
    href: `#/learn/${next.nextId}`,
    label: isBegun ? "Next board" : "Start",
    isOpen: true,
  };
  const offers = (isNew ? [learning, ...todays] : [going, ...todays, learning]).filter(
    (offer) => offer !== null,
  );
  const main = offers.find(({ isOpen }) => isOpen);
  return (
    <div className="nows">
      {offers.map((offer) => (
        <Offer key={offer.href} {...offer} isMain={offer === main} />
      ))}
    </div>
  );
}
