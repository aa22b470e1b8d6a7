import type { ProgressScene } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { DaySign } from "../ui/DaySign.tsx";
import { Bar } from "../ui/Meter.tsx";
import { useKept } from "./place.ts";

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

function Group({ card, startsOpen }: { card: Card; startsOpen: boolean }): ReactNode {
  const { key, name, line, figures, medals, histogram } = card;
  const [isOpen, setOpen] = useKept(`group-${key}`, startsOpen);
  return (
    <details className="group" open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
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

/** A row for each kind of game, the most played first, which opens on its figures. */
export function GameGroups({
  statistics: { count, cards, note, leadsWithStreaks },
}: Pick<ProgressScene, "statistics">): ReactNode {
  return (
    <section className="card">
      <h2>{count}</h2>
      <div>
        {cards
          .filter(({ isDaily }) => !isDaily)
          .map((card, at) => (
            <Group key={card.key} card={card} startsOpen={at === 0 && !leadsWithStreaks} />
          ))}
      </div>
      <p className="muted small">{note}</p>
    </section>
  );
}
