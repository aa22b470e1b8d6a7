import type { KeyEntry } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import "./coaching.css";

/** A key to the signs of a picture. A screen reader has them in the names of the cells instead. */
export function SignKey({ entries }: { entries: readonly KeyEntry[] }): ReactNode {
  if (entries.length === 0) return null;
  return (
    <ul className="sign-key" aria-hidden="true">
      {entries.map(({ sign, words }) => (
        <li key={sign}>
          <span className="sample">
            <span className={`ghost ${sign}`} />
          </span>
          <span>{words}</span>
        </li>
      ))}
    </ul>
  );
}
