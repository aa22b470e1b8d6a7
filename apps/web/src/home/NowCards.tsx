import { homeOf, type Offer } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { linkToRequest } from "../shell/destination.ts";
import { useSession } from "../shell/session.ts";
import { DaySign } from "../ui/DaySign.tsx";
import { useWatch } from "../ui/use-watch.ts";

function linkToOffer(offer: Offer): string {
  return "lesson" in offer ? `#/learn/${offer.lesson}` : linkToRequest(offer.request);
}

function OfferCard({ offer, isMain }: { offer: Offer; isMain: boolean }): ReactNode {
  const { title, text, action, result } = offer;
  return (
    <section className={isMain ? "card now main" : "card now"}>
      <div>
        <h2>
          {title} {result && <DaySign mark={result} />}
        </h2>
        <p className="muted small">{text}</p>
      </div>
      <a
        className={isMain ? "button primary" : "button"}
        href={linkToOffer(offer)}
        aria-label={`${action}: ${title}`}
      >
        {action}
      </a>
    </section>
  );
}

/** What a player most likely wants now. At most one of them is the page's primary button. */
export function NowCards(): ReactNode {
  const session = useSession();
  useWatch(session.today);
  useWatch(session.storageChanges);
  useWatch(session.run.course);
  const { offers, main } = homeOf(session.run);
  return (
    <div className="nows">
      {offers.map((offer) => (
        <OfferCard key={linkToOffer(offer)} offer={offer} isMain={offer === main} />
      ))}
    </div>
  );
}
