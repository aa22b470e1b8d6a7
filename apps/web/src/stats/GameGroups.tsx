import type { ProgressScene } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { DaySign } from "../ui/DaySign.tsx";
import { Bar } from "../ui/Meter.tsx";

type Card = ProgressScene["statistics"]["cards"][number];

function Histogram({ caption, bars }: NonNullable<Card["histogram"]>): ReactNode {
  return (
    <table className="histogram">
      <caption className="label">{caption}</caption>
      <tbody>
        {bars.map(({ label, share, text }) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            <td>
              <Bar share={share} />
            </td>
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
        <dl className="figures">
          {figures.map(({ label, text }) => (
            <div key={label}>
              <dt className="label">{label}</dt>
              <dd className="figure">{text}</dd>
            </div>
          ))}
        </dl>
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
