import type { ProgressScene } from "@tinderbox/engine/play";
import { type ReactNode, useState } from "react";
import { linkToRequest } from "../shell/destination.ts";
import { Button } from "../ui/Button.tsx";

const AT_FIRST = 5;

export function HistoryList({ rows }: Pick<ProgressScene["history"], "rows">): ReactNode {
  const [shown, setShown] = useState(AT_FIRST);
  return (
    <section className="card">
      <h2>History</h2>
      <ul className="history">
        {rows.slice(0, shown).map(({ request, title, day, isDayInTitle, tags, outcome, action }) => (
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
      {rows.length > shown && <Button onClick={() => setShown(shown * 4)}>Show more</Button>}
    </section>
  );
}
