import { describeGame, type SavedGame } from "@tinderbox/engine/play";
import { type ReactNode, useState } from "react";
import { Button } from "../ui/Button.tsx";

const AT_A_TIME = 15;

export function HistoryList({ games }: { games: readonly SavedGame[] }): ReactNode {
  const [shown, setShown] = useState(AT_A_TIME);
  return (
    <section className="card">
      <h2>History</h2>
      <ul className="history">
        {games.slice(0, shown).map((saved) => {
          const { title, outcome, tags } = describeGame(saved);
          return (
            <li key={saved.record.id}>
              <a href={`#/game/${saved.record.id}`}>
                <span>
                  <strong>{title}</strong>{" "}
                  <small className="muted">
                    {[...(saved.record.daily === saved.record.day ? [] : [saved.record.day]), ...tags].join(
                      " · ",
                    )}
                  </small>
                  <br />
                  {outcome}
                </span>
                <span className="action">{saved.view.isOver ? "Review" : "Resume"}</span>
              </a>
            </li>
          );
        })}
      </ul>
      {games.length > shown && <Button onClick={() => setShown(shown * 3)}>Show more</Button>}
    </section>
  );
}
