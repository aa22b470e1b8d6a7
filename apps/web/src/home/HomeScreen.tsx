import type { Way } from "@tinderbox/engine/play";
import { firstWeekdayOf, homeOf, SCREENS } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { linkToScreen } from "../shell/address.ts";
import { lateScreen } from "../shell/late-screen.tsx";
import { useSession } from "../shell/session.ts";
import { useWatch } from "../ui/use-watch.ts";
import { siteWords } from "../words/site.ts";
import { HomeCards } from "./HomeCards.tsx";
import "./home.css";
import "./way-pictures.css";

const RoomWarning = lateScreen(() => import("./RoomWarning.tsx"), { isOptional: true });

/** The styles draw each one's picture. */
function Ways({ ways }: { ways: readonly Way[] }): ReactNode {
  return (
    <div className="ways">
      {ways.map(({ id, title, text }) => (
        <a key={id} className={`card way is-${id}`} href={linkToScreen(id)}>
          <span className="way-picture" aria-hidden="true" />
          <strong>{title}</strong> <small>{text}</small>
        </a>
      ))}
    </div>
  );
}

export function HomeScreen(): ReactNode {
  const session = useSession();
  useWatch(session.today);
  useWatch(session.storageChanges);
  useWatch(session.run.course);
  const home = homeOf(session.run, firstWeekdayOf(navigator.language));
  return (
    <div className="page home">
      <title>Tinderbox</title>
      <h1 className={home.isNewcomer ? undefined : "unseen"}>{siteWords.tagline()}</h1>
      <RoomWarning />
      <HomeCards home={home} />
      <h2>{siteWords.ways()}</h2>
      <Ways ways={home.ways} />
      <div className="buttons centred">
        {(["calendar", "stats", "make", "open"] as const).map((id) => (
          <a key={id} className="button quiet" href={linkToScreen(id)}>
            {SCREENS[id].title}
          </a>
        ))}
      </div>
    </div>
  );
}
