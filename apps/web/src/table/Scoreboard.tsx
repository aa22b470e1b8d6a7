import type { TableScene } from "@tinderbox/engine/play";
import type { ReactNode } from "react";

export function Scoreboard({ rows, rounds }: Pick<TableScene, "rows" | "rounds">): ReactNode {
  const begun = rounds.slice(0, Math.max(3, ...rows.map(({ scores }) => scores.length)));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a table that scrolls must be reachable by keyboard
    <section className="card scoreboard" aria-label="Scoreboard" tabIndex={0}>
      <table>
        <thead>
          <tr>
            <th>Player</th>
            <th>Won</th>
            {begun.map((round) => (
              <th key={round} aria-label={`Round ${round + 1}`}>
                R{round + 1}
              </th>
            ))}
            <th>Total</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ name, scores, roundsWon, total, isUp, isWinner }) => (
            <tr
              key={name}
              aria-current={isUp || undefined}
              className={isUp || isWinner ? "leading" : undefined}
            >
              <th scope="row" translate="no">
                {isUp ? "▶ " : isWinner ? "★ " : ""}
                <bdi>{name}</bdi>
              </th>
              <td>{roundsWon.length}</td>
              {begun.map((round) => (
                <td key={round}>
                  {roundsWon.includes(round) ? <mark>{scores[round]}</mark> : scores[round]}
                </td>
              ))}
              <td>{total}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
