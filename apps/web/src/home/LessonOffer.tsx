import type { ReactNode } from "react";
import { useSession } from "../shell/session.ts";
import { Button } from "../ui/Button.tsx";
import { useWatch } from "../ui/use-watch.ts";
import { siteWords } from "../words/site.ts";

/** Until the player has tried a lesson or said no. It never stands between them and a game. */
export function LessonOffer(): ReactNode {
  const { settings, run } = useSession();
  const { offersLessons } = useWatch(settings);
  const lessonsDone = useWatch(run.course);
  if (!offersLessons || lessonsDone.length > 0) return null;
  return (
    <div className="play-offer">
      <p>
        {siteWords.newHere()} <a href="#/learn/straight-through">{siteWords.firstLesson()}</a>
      </p>
      <Button look="quiet" onClick={() => settings.change({ offersLessons: false })}>
        {siteWords.noThanks()}
      </Button>
    </div>
  );
}
