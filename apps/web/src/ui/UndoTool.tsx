import type { ReactNode } from "react";
import { sitePlayWords } from "../words/site-play.ts";
import { Tool } from "./Tool.tsx";

interface Props<Kind extends string> {
  readonly kind: Kind;
  readonly can: Readonly<Record<NoInfer<Kind>, boolean>>;
  dispatch(action: { kind: NoInfer<Kind> }): void;
}

/** Undo, or Redo. */
export function UndoTool<Kind extends "undo" | "redo">({ kind, can, dispatch }: Props<Kind>): ReactNode {
  return (
    <Tool
      icon={kind}
      label={kind === "undo" ? sitePlayWords.undo() : sitePlayWords.redo()}
      disabled={!can[kind]}
      onClick={() => dispatch({ kind })}
    />
  );
}
