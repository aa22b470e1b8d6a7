import type { ProgressScene } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { linkToRequest } from "../shell/destination.ts";
import { Button } from "../ui/Button.tsx";
import { statsPageWords } from "../words/stats-page.ts";
import { useKept } from "./place.ts";

const AT_FIRST = 5;
const MOST_AT_A_TIME = 500;

export function HistoryList({ history }: Pick<ProgressScene, "history">): ReactNode {
  const [shown, setShown] = useKept("history", AT_FIRST);
  return (
    <section className="card">
      <h2>{statsPageWords.history()}</h2>
      <ul className="history">
        {history.slice(0, shown).map(({ request, title, day, isDayInTitle, tags, outcome, action }) => (
          <li key={request.id}>
            <a href={linkToRequest(request)}>
              <span>
                <strong>{title}</strong>{" "}
                <small className="muted">{[...(isDayInTitle ? [] : [day]), ...tags].join(" · ")}</small>
                <br />
                {outcome}
              </span>
              <span className="action">{action}</span>
            </a>
          </li>
        ))}
      </ul>
      {history.length > shown && (
        <Button onClick={() => setShown(Math.min(shown * 4, shown + MOST_AT_A_TIME))}>
          {statsPageWords.more()}
        </Button>
      )}
    </section>
  );
}
