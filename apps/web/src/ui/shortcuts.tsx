import { type ReactNode, useEffectEvent, useLayoutEffect } from "react";
import { siteKeysWords } from "../words/site-keys.ts";
import { sitePlayWords } from "../words/site-play.ts";
import { Dialog } from "./Dialog.tsx";
import { isComposing, nameOfKey } from "./keys.ts";

export interface Shortcut {
  readonly keys: readonly string[];
  /** How the keys are written, if not as they are. */
  readonly shown?: string;
  readonly label: string;
  /** Left out for a key that the focused control handles itself. */
  run?(key: string): void;
}

export function undoShortcuts(dispatch: (action: { kind: "undo" | "redo" }) => void): Shortcut[] {
  return [
    {
      keys: ["u", "ctrl-z"],
      shown: "U",
      label: siteKeysWords.undo(),
      run: () => dispatch({ kind: "undo" }),
    },
    {
      keys: ["r", "ctrl-shift-z", "ctrl-y"],
      shown: "R",
      label: sitePlayWords.redo(),
      run: () => dispatch({ kind: "redo" }),
    },
  ];
}

/** Makes the keys work, except in a dialog or a field. */
export function useShortcuts(shortcuts: readonly Shortcut[]): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const isTyping =
      event.target instanceof Element && event.target.closest("input, select, textarea") !== null;
    if (event.altKey || event.repeat || event.defaultPrevented || isTyping || isComposing(event)) return;
    if (document.querySelector("dialog[open]") !== null) return;
    const key = nameOfKey(event);
    const run = shortcuts.find(({ keys }) => keys.includes(key))?.run;
    if (run === undefined) return;
    event.preventDefault();
    run(key);
  });
  // Before the paint, so that a key works as soon as its screen can be seen.
  useLayoutEffect(() => {
    document.addEventListener("keydown", onKeyDown);
    return () => document.removeEventListener("keydown", onKeyDown);
  }, []);
}

export function KeysDialog({
  shortcuts,
  onClose,
}: {
  shortcuts: readonly Shortcut[];
  onClose(): void;
}): ReactNode {
  return (
    <Dialog title={siteKeysWords.title()} onClose={onClose}>
      <dl className="shortcuts">
        {shortcuts.map(({ keys, shown, label }) => (
          <div key={label}>
            <dt>
              <kbd>{shown ?? keys.join(" ").toUpperCase()}</kbd>
            </dt>
            <dd>{label}</dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
