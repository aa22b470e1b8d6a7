import type { ProgressScene } from "@tinderbox/engine/play";
import type { ReactNode } from "react";

type PlayerTable = ProgressScene["statistics"]["players"][number];

/** Matches and rounds won, by name. */
export function Players({ title, headings, rows }: PlayerTable): ReactNode {
  return (
    <section className="card">
      <h2>{title}</h2>
      <table className="player-records">
        <thead>
          <tr>
            {headings.map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ name, isMachine, figures }) => (
            <tr key={`${isMachine} ${name}`}>
              <th scope="row">
                <bdi translate={isMachine ? "yes" : "no"}>{name}</bdi>
              </th>
              {figures.map((figure, at) => (
                <td key={headings[at + 1]}>{figure}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
