import type { ProgressScene, Trend } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { statsPageWords } from "../words/stats-page.ts";
import { useKept } from "./place.ts";

/** Drawn in percentages, so that it fills any width while its words keep the reader's size. */
function LineChart({ trend: { up, across, ticks, points, description } }: { trend: Trend }): ReactNode {
  const yOf = (height: number): string => `${100 * (1 - height)}%`;
  const places = points.map(({ label, text, height }, at) => ({
    label,
    text,
    x: `${(100 * (at + 0.5)) / points.length}%`,
    y: yOf(height),
  }));
  return (
    <div className="line-chart" role="img" aria-label={description}>
      <p>{statsPageWords.axis({ measure: up })}</p>
      <svg aria-hidden="true">
        {ticks.map(({ text, height, isZero }) => (
          <g key={text}>
            <line className={isZero ? "axis" : "rule"} x2="100%" y1={yOf(height)} y2={yOf(height)} />
            <text dx="-0.5em" y={yOf(height)} dy="0.35em" textAnchor="end">
              {text}
            </text>
          </g>
        ))}
        <line className="axis" y2="100%" />
        {places.map(({ label, text, x, y }, at) => (
          <g key={label}>
            <line
              className="progress-line"
              x1={x}
              y1={y}
              x2={places[at + 1]?.x ?? x}
              y2={places[at + 1]?.y ?? y}
            />
            <circle cx={x} cy={y} r="4.5">
              <title>{text}</title>
            </circle>
            <text x={x} y="100%" dy="1.5em" textAnchor="middle">
              {label}
            </text>
          </g>
        ))}
      </svg>
      <p className="across">{across}</p>
    </div>
  );
}

/** One chart at a time, starting with the game that is played most. */
export function ProgressChart({ cards }: Pick<ProgressScene["statistics"], "cards">): ReactNode {
  const [chosen, choose] = useKept<string | null>("chart", null);
  const charted = cards.flatMap(({ key, name, trend }) => (trend ? { key, name, trend } : []));
  const shown = charted.find(({ key }) => key === chosen) ?? charted[0];
  return (
    <section className="card">
      <div className="chart-title">
        <h2>{statsPageWords.progress()}</h2>
        {charted.length > 1 ? (
          <div className="field">
            <select
              aria-label={statsPageWords.chartedGame()}
              value={shown?.key}
              onChange={({ target }) => choose(target.value)}
            >
              {charted.map(({ key, name }) => (
                <option key={key} value={key}>
                  {name}
                </option>
              ))}
            </select>
          </div>
        ) : (
          <p className="muted small">{shown?.name}</p>
        )}
      </div>
      {shown ? <LineChart trend={shown.trend} /> : <p className="muted small">{statsPageWords.noChart()}</p>}
    </section>
  );
}
