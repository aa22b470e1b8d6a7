import type { ComponentProps, ReactNode } from "react";
import { ContestCard } from "../share/ContestCard.tsx";
import { GameLayout } from "../ui/GameLayout.tsx";
import { QuestionDialog } from "../ui/QuestionDialog.tsx";
import type { Duel } from "./use-duel.ts";

type Props = Omit<ComponentProps<typeof GameLayout>, "title" | "subtitle"> & { readonly duel: Duel };

/** What every phase of a duel has around it. */
export function DuelLayout({
  duel: { scene, question, dispatch },
  className = "",
  more = [],
  moreExtra,
  children,
  ...parts
}: Props): ReactNode {
  return (
    <GameLayout
      {...parts}
      className={`duel-game ${className}`}
      title={scene.title}
      subtitle={[...(parts.heading ? [scene.title] : []), ...scene.labels].join(" · ")}
      more={[...more, { label: "New duel", href: "#/duel/new" }]}
      moreExtra={
        <>
          <ContestCard contest={scene.contest} />
          {moreExtra}
          <details className="small">
            <summary>How a duel works</summary>
            <p className="muted">{scene.howToPlay}</p>
          </details>
        </>
      }
    >
      {children}
      <QuestionDialog question={question} onAnswer={dispatch} />
    </GameLayout>
  );
}
