import { closeGaps, type SentencePart } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { MarkerSign } from "./MarkerSign.tsx";
import "./coaching.css";

/** Words beside a board, with each ball's sign set in them. */
export function Sentence({ parts }: { parts: readonly SentencePart[] }): ReactNode {
  return parts.map(({ text, isName, marker, isSignShared }, at) =>
    isName ? (
      <span key={at} className="board-name">
        {marker && <MarkerSign marker={marker} />}
        {marker === null || isSignShared ? text : <span className="unseen">{text}</span>}
      </span>
    ) : (
      closeGaps(text)
    ),
  );
}
