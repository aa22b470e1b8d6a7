import type { ProgressScene } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { Bar } from "../ui/Bar.tsx";
import { DaySign } from "../ui/DaySign.tsx";

/** A row of large figures, each under its name. */
function Figures({ figures }: { figures: Readonly<Record<string, string | number>> }): ReactNode {
  return (
    <dl className="figures">
      {Object.entries(figures).map(([name, value]) => (
        <div key={name}>
          <dt className="label">{name}</dt>
          <dd className="figure">{value}</dd>
        </div>
      ))}
    </dl>
  );
}

type Card = ProgressScene["statistics"]["cards"][number];

function Histogram({ caption, bars }: NonNullable<Card["histogram"]>): ReactNode {
  return (
    <table className="histogram">
      <caption className="label">{caption}</caption>
      <tbody>
        {bars.map(({ label, share, text }) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            <td>{share > 0 && <Bar value={share} most={1} />}</td>
            <td>{text}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Group({ card: { name, line, figures, medals, histogram } }: { card: Card }): ReactNode {
  return (
    <details className="group">
      <summary>
        <strong>{name}</strong> <span className="muted small">{line}</span>
      </summary>
      <div className="stack">
        <Figures figures={figures} />
        {medals.length > 0 && (
          <p className="medals">
            {medals.map(({ medal, text }) => (
              <span key={medal}>
                <DaySign mark={medal} /> {text}
              </span>
            ))}
          </p>
        )}
        {histogram && <Histogram {...histogram} />}
      </div>
    </details>
  );
}

/** A row for each kind of game, which opens on its figures. */
export function GameGroups({
  statistics: { count, cards, note },
}: Pick<ProgressScene, "statistics">): ReactNode {
  return (
    <section className="card">
      <h2>{count}</h2>
      <div>
        {cards
          .filter(({ isDaily }) => !isDaily)
          .map((card) => (
            <Group key={card.key} card={card} />
          ))}
      </div>
      <p className="muted small">{note}</p>
    </section>
  );
}
