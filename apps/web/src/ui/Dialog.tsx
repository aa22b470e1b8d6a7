import { type ReactNode, useEffectEvent, useId, useLayoutEffect, useRef } from "react";
import { useSession } from "../shell/session.ts";
import { siteWords } from "../words/site.ts";
import { Button } from "./Button.tsx";

interface Props {
  readonly title: string;
  onClose(): void;
  readonly children: ReactNode;
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, onClose, children }: Props): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const { dialogs, sight } = useSession();
  const close = useEffectEvent(onClose);
  useLayoutEffect(() => dialogs.open(() => close()), [dialogs]);
  useLayoutEffect(() => sight.cover(), [sight]);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing before it is removed hands focus back to whatever opened it.
    return () => element?.close();
  }, []);

  return (
    <dialog ref={dialog} aria-labelledby={titleId} onCancel={onClose}>
      <div className="stack">
        <header>
          <h2 id={titleId}>{title}</h2>
          <Button look="quiet" onClick={onClose}>
            {siteWords.close()}
          </Button>
        </header>
        {children}
      </div>
    </dialog>
  );
}
