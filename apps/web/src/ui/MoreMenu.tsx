import type { ReactNode } from "react";
import { flushSync } from "react-dom";
import { siteWords } from "../words/site.ts";
import { siteKeysWords } from "../words/site-keys.ts";
import { sitePlayWords } from "../words/site-play.ts";
import { Button } from "./Button.tsx";
import { Dialog } from "./Dialog.tsx";
import { SoundSwitch } from "./SoundSwitch.tsx";

export type MenuItem =
  | { readonly label: string; readonly disabled?: boolean; onSelect(): void }
  | { readonly label: string; readonly href: string };

const SITE_LINKS = {
  "#/learn": siteWords.learn,
  "#/stats": siteWords.stats,
  "#/settings": siteWords.settings,
};

interface Props {
  readonly items: readonly MenuItem[];
  onKeys(): void;
  onClose(): void;
  readonly children: ReactNode;
}

/** Everything that a screen of play has no room for. */
export function MoreMenu({ items, onKeys, onClose, children }: Props): ReactNode {
  function select(onSelect: () => void): void {
    // The menu is gone first, so that it is not printed, and the next dialog hands focus back to its button.
    flushSync(onClose);
    onSelect();
  }

  return (
    <Dialog title={sitePlayWords.more()} onClose={onClose}>
      <div className="menu-items">
        {items.map((item) =>
          "href" in item ? (
            <a key={item.label} className="button" href={item.href} onClick={onClose}>
              {item.label}
            </a>
          ) : (
            <Button key={item.label} disabled={item.disabled} onClick={() => select(item.onSelect)}>
              {item.label}
            </Button>
          ),
        )}
      </div>
      {/* A choice made in a `<form method="dialog">` closes the menu, as an item does. */}
      <div className="stack menu-extra" onSubmit={onClose}>
        {children}
      </div>
      <div className="menu-foot">
        <SoundSwitch />
        <Button look="quiet" className="keys-button" onClick={() => select(onKeys)}>
          {siteKeysWords.title()}
        </Button>
        {Object.entries(SITE_LINKS).map(([href, name]) => (
          <a key={href} className="button quiet" href={href}>
            {name()}
          </a>
        ))}
      </div>
    </Dialog>
  );
}
