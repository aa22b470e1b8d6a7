import type { ReactNode } from "react";

/** A message whose words in square brackets are links, to these addresses in turn. */
export function Linked({ text, to }: { text: string; to: readonly string[] }): ReactNode {
  return text.split(/\[(.*?)\]/).map((piece, at) =>
    at % 2 === 0 ? (
      <span key={at}>{piece}</span>
    ) : (
      <a key={at} href={to[(at - 1) / 2]}>
        {piece}
      </a>
    ),
  );
}
