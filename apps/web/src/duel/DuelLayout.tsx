import { type ComponentProps, type ReactNode, useState } from "react";
import { OtherResults } from "../share/ContestCard.tsx";
import { useSession } from "../shell/session.ts";
import { Button } from "../ui/Button.tsx";
import { Choices } from "../ui/Choices.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { GameLayout } from "../ui/GameLayout.tsx";
import { QuestionDialog } from "../ui/QuestionDialog.tsx";
import { duelPageWords } from "../words/duel-page.ts";
import type { Duel } from "./use-duel.ts";

type Props = Omit<ComponentProps<typeof GameLayout>, "title" | "subtitle"> & { readonly duel: Duel };

function NewDuelDialog({ scene, onClose }: { scene: Duel["scene"]; onClose(): void }): ReactNode {
  const session = useSession();
  return (
    <Dialog title={duelPageWords.newDuel()} onClose={onClose}>
      <Choices choices={scene.newDuels} onChoose={({ request }) => session.open(request)} />
      <Button onClick={() => session.go("#/duel/new")}>{duelPageWords.changePlayers()}</Button>
      {scene.turns > 0 && scene.phase !== "over" && <p className="muted small">{duelPageWords.duelKept()}</p>}
    </Dialog>
  );
}

/** What every phase of a duel has around it. */
export function DuelLayout({
  duel: { scene, question, dispatch },
  className = "",
  more = [],
  moreExtra,
  children,
  ...parts
}: Props): ReactNode {
  const [isChoosing, setChoosing] = useState(false);
  return (
    <GameLayout
      {...parts}
      className={`duel-game ${className}`}
      title={scene.title}
      subtitle={[...(parts.heading ? [scene.title] : []), ...scene.labels].join(" · ")}
      more={[...more, { label: duelPageWords.newDuel(), onSelect: () => setChoosing(true) }]}
      moreExtra={
        <>
          <OtherResults contest={scene.contest} isOver={scene.phase === "over"} />
          {moreExtra}
          <details className="small">
            <summary>{duelPageWords.howToPlay()}</summary>
            <p className="muted">{scene.howToPlay}</p>
          </details>
        </>
      }
    >
      {children}
      {isChoosing && <NewDuelDialog scene={scene} onClose={() => setChoosing(false)} />}
      <QuestionDialog question={question} onAnswer={dispatch} />
    </GameLayout>
  );
}
