import { SCREENS } from "@tinderbox/engine/play";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { Button } from "../ui/Button.tsx";
import { Icon } from "../ui/Icon.tsx";
import { SoundSwitch } from "../ui/SoundSwitch.tsx";
import { siteWords } from "../words/site.ts";
import { linkToScreen } from "./address.ts";
import "./shell.css";

const PAGES = ["fireball", "riddles", "duel", "dice", "calendar", "learn", "stats", "settings"] as const;

/** The link that a game's page stands under. */
const UNDER: Readonly<Record<string, string>> = { elimination: "dice", table: "dice", riddle: "riddles" };

export function Header({ page }: { page: string }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const header = useRef<HTMLElement>(null);
  const current = UNDER[page] ?? page;

  useEffect(() => {
    if (!isOpen) return;
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener("keydown", ({ key }) => key === "Escape" && setOpen(false), { signal });
    addEventListener(
      "pointerdown",
      ({ target }) => header.current?.contains(target as Node) || setOpen(false),
      { signal },
    );
    return () => listening.abort();
  }, [isOpen]);

  return (
    <header ref={header} className="site-header">
      <a className="brand" href="#/">
        Tinderbox
      </a>
      <Button
        className="icon-button menu-button"
        aria-label={siteWords.menu()}
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      >
        <Icon name="more" />
      </Button>
      <nav aria-label={siteWords.navigation()} className={isOpen ? "open" : ""}>
        {PAGES.map((id) => (
          <a
            key={id}
            href={linkToScreen(id)}
            aria-current={id === current ? "page" : undefined}
            onClick={() => setOpen(false)}
          >
            {SCREENS[id].title}
          </a>
        ))}
      </nav>
      <SoundSwitch />
    </header>
  );
}
