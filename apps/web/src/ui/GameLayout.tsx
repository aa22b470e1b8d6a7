import { PAUSE } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { useState } from "react";
import { useSession } from "../shell/session.ts";
import { siteKeysWords } from "../words/site-keys.ts";
import { sitePlayWords } from "../words/site-play.ts";
import { Button } from "./Button.tsx";
import { Dialog } from "./Dialog.tsx";
import { Icon } from "./Icon.tsx";
import { type MenuItem, MoreMenu } from "./MoreMenu.tsx";
import { KeysDialog, type Shortcut, useShortcuts } from "./shortcuts.tsx";
import { useKeptFocus } from "./use-kept-focus.ts";
import { useWatch } from "./use-watch.ts";
import "./game-layout.css";

interface Props {
  readonly title: string;
  /** Stands in the bar in place of the title, which still names the tab. */
  readonly heading?: ReactNode;
  readonly subtitle: string;
  readonly className?: string;
  readonly stage: ReactNode;
  /** The one area whose content comes and goes. Only words that would not fit move anything else. */
  readonly status: ReactNode;
  readonly tools?: ReactNode;
  readonly actions?: ReactNode;
  /** An entry that is `false` is left out. */
  readonly more?: readonly (MenuItem | false)[];
  /** In the menu, or beside the stage on a wide screen. */
  readonly moreExtra?: ReactNode;
  readonly shortcuts?: readonly Shortcut[];
  /** Dialogs, and whatever else takes no room on the screen. */
  readonly children?: ReactNode;
}

/** A screen of play, which fits the window. */
export function GameLayout({
  title,
  heading = title,
  subtitle,
  className = "",
  stage,
  status,
  tools,
  actions,
  more = [],
  moreExtra,
  shortcuts = [],
  children,
}: Props): ReactNode {
  const [dialog, setDialog] = useState<"more" | "keys" | null>(null);
  const onFocus = useKeptFocus();
  const { sight } = useSession();
  const sightState = useWatch(sight);
  const pause =
    sightState === "no-game"
      ? []
      : [{ keys: ["."], label: PAUSE.label, run: sight.pause, onSelect: sight.pause }];
  const keys = [
    ...shortcuts,
    ...pause,
    { keys: ["?"], label: siteKeysWords.list(), run: () => setDialog("keys") },
  ];
  useShortcuts(shortcuts.length > 0 ? keys : []);

  return (
    <>
      <div className={`game ${className} ${sight.hidesBoard ? "board-hidden" : ""}`} onFocusCapture={onFocus}>
        <title>{`${title} · Tinderbox`}</title>
        <div className="game-bar">
          <a className="button icon-button" href="#/" aria-label={sitePlayWords.home()}>
            <Icon name="back" />
          </a>
          <div className="game-title">
            <h1>{heading}</h1>
            <p>{subtitle}</p>
          </div>
          <Button
            className="icon-button"
            aria-label={sitePlayWords.more()}
            aria-haspopup="dialog"
            onClick={() => setDialog("more")}
          >
            <Icon name="more" />
          </Button>
        </div>
        <div className="stage">{stage}</div>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: words that scroll must be reachable by keyboard */}
        <section className="game-status" aria-label={sitePlayWords.status()} tabIndex={0} data-takes-focus>
          {status}
        </section>
        {tools && <div className="game-tools">{tools}</div>}
        {actions && <div className="game-actions">{actions}</div>}
        <div className="game-extra">{moreExtra}</div>
      </div>
      {dialog === "more" && (
        <MoreMenu
          items={[...pause, ...more.filter((item) => item !== false)]}
          onKeys={() => setDialog("keys")}
          onClose={() => setDialog(null)}
        >
          {moreExtra}
        </MoreMenu>
      )}
      {dialog === "keys" && <KeysDialog shortcuts={keys} onClose={() => setDialog(null)} />}
      {sightState === "paused" && (
        <Dialog title={PAUSE.title} onClose={sight.resume}>
          <p>{PAUSE.text}</p>
          <Button look="primary" onClick={sight.resume}>
            {PAUSE.button}
          </Button>
        </Dialog>
      )}
      {children}
    </>
  );
}
