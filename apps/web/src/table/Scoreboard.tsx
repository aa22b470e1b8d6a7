import type { TableScene } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { tablePageWords } from "../words/table-page.ts";

type Props = Pick<TableScene, "rows" | "rounds">;

const RECENT_ROUNDS = 3;
/** A longer name takes the room of the earlier rounds. */
const SHORT_NAME = 10;
/** So does a higher score, as when the tiles are read as one number. */
const SHORT_SCORE = 999;

function roundsScored({ rows, rounds }: Props): readonly number[] {
  return rounds.slice(0, Math.max(1, ...rows.map(({ scores }) => scores.length)));
}

/** The names, the rounds won and the totals, with as many recent rounds as fit beside them. */
export function Scoreboard({ rows, rounds }: Props): ReactNode {
  const hasLongName = rows.some(({ name }) => name.length > SHORT_NAME);
  const hasLongScore = rows.some(({ scores }) => scores.some((score) => score > SHORT_SCORE));
  const shown = roundsScored({ rows, rounds }).slice(hasLongName || hasLongScore ? -1 : -RECENT_ROUNDS);
  // Not prose: class names.
  const classOf = (round: number): string => (round === shown.at(-1) ? "round" : "round earlier");
  return (
    <section className="card scoreboard" aria-label={tablePageWords.scoreboard()}>
      <table className={hasLongScore ? "long-scores" : undefined}>
        <thead>
          <tr>
            <th>{tablePageWords.player()}</th>
            {shown.map((round) => (
              <th
                key={round}
                className={classOf(round)}
                aria-label={tablePageWords.round({ round: round + 1 })}
              >
                {tablePageWords.shortRound({ round: round + 1 })}
              </th>
            ))}
            <th className="sum" aria-label={tablePageWords.roundsWon()}>
              {tablePageWords.won()}
            </th>
            <th className="sum total">{tablePageWords.total()}</th>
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
                {isUp ? "▶\u00a0" : isWinner ? "★\u00a0" : ""}
                <bdi>{name}</bdi>
              </th>
              {shown.map((round) => (
                <td key={round} className={classOf(round)}>
                  {roundsWon.includes(round) ? <mark>{scores[round]}</mark> : scores[round]}
                </td>
              ))}
              <td className="sum">{roundsWon.length}</td>
              <td className="sum">{total}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

/** Every score so far, including those that the scoreboard has no room for. */
export function ScoresByRound({ rows, rounds }: Props): ReactNode {
  return roundsScored({ rows, rounds }).map((round) => (
    <section key={round}>
      <h3>{tablePageWords.round({ round: round + 1 })}</h3>
      <ul className="round-scores">
        {rows
          .filter(({ scores }) => scores[round] !== undefined)
          .map(({ name, scores, roundsWon }) => (
            <li key={name}>
              <bdi translate="no">{name}</bdi>{" "}
              <strong>
                {roundsWon.includes(round)
                  ? tablePageWords.winningScore({ score: scores[round] ?? 0 })
                  : scores[round]}
              </strong>
            </li>
          ))}
      </ul>
    </section>
  ));
}
