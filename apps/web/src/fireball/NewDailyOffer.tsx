import { type FireballScene, isDailyOpen } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { linkToDaily } from "../shell/address.ts";
import { useSession } from "../shell/session.ts";
import { Button } from "../ui/Button.tsx";
import { useWatch } from "../ui/use-watch.ts";
import { sitePlayWords } from "../words/site-play.ts";

/** For a page that has stayed open past midnight. */
export function NewDailyOffer({ game, daily }: Pick<FireballScene, "game" | "daily">): ReactNode {
  const session = useSession();
  const today = useWatch(session.today);
  if (daily === null || daily >= today || !isDailyOpen(session.run, game)) return null;
  return (
    <div className="play-offer">
      <p role="status">{sitePlayWords.newDaily()}</p>
      <Button look="quiet" onClick={() => session.go(linkToDaily(game))}>
        {sitePlayWords.playDaily()}
      </Button>
    </div>
  );
}
