import { type RiddleChoice, riddleChoicesOf, SCREENS } from "@tinderbox/engine/play";
import { type ReactNode, useState } from "react";
import { useSession } from "../shell/session.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Page } from "../ui/Page.tsx";
import { riddlesPageWords } from "../words/riddles-page.ts";

/** A page, or with `onClose` the dialog for a new riddle over one that is being played. */
export default function RiddleChoices({ onClose }: { onClose?(): void }): ReactNode {
  const session = useSession();
  const [choices] = useState(() => riddleChoicesOf(session.run, onClose !== undefined));
  const draw = ({ id, title, detail, note, request, isOffered }: RiddleChoice): ReactNode => (
    <Button
      key={id}
      className="choice"
      look={isOffered && !onClose ? "primary" : undefined}
      onClick={() => session.open(request)}
    >
      {title} <small>{note || detail}</small>
    </Button>
  );
  const Heading = onClose ? "h3" : "h2";
  const all = (
    <div className="choices riddle-choices">
      {choices.filter(({ isTwist }) => !isTwist).map(draw)}
      <Heading>{riddlesPageWords.twists()}</Heading>
      {choices.filter(({ isTwist }) => isTwist).map(draw)}
      <Button look="quiet" onClick={() => session.go("#/print")}>
        {riddlesPageWords.printSheet()}
      </Button>
    </div>
  );
  return onClose ? (
    <Dialog title={riddlesPageWords.newRiddle()} onClose={onClose}>
      {all}
      <p className="muted small">{riddlesPageWords.riddleKept()}</p>
    </Dialog>
  ) : (
    <Page title={SCREENS.riddles.title} isNarrow>
      {all}
    </Page>
  );
}
