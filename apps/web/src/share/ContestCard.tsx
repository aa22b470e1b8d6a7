import type { Contest } from "@tinderbox/engine/play";
import type { ReactNode } from "react";

/** Friends' results to beat, and all results side by side at the end. */
export function ContestCard({ contest }: { contest: Contest | null }): ReactNode {
  if (contest === null) return null;
  const { sides } = contest;
  return (
    <section className="card small" aria-label={contest.title}>
      <p>
        <strong>{contest.text}</strong>
      </p>
      {sides.length > 0 && (
        <dl className="contest">
          {sides.map(({ name, text, picture }) => (
            <div key={name}>
              <dt className="label">{name}</dt>
              <dd>{text}</dd>
              <dd aria-hidden="true">{picture}</dd>
            </div>
          ))}
        </dl>
      )}
    </section>
  );
}
