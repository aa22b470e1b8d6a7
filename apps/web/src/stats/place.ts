// The player's place on the page, kept with the history's entry so that Back and a reload find it again.
import { useEffect, useState } from "react";
import { changeEntry, currentEntry } from "../shell/history-entry.ts";

function keep(name: string, value: unknown): void {
  changeEntry({ place: { ...currentEntry().place, [name]: value } });
}

export function useKept<Value>(name: string, first: Value): [Value, (value: Value) => void] {
  const [value, setValue] = useState(() => (currentEntry().place?.[name] as Value | undefined) ?? first);
  return [
    value,
    (next) => {
      keep(name, next);
      setValue(next);
    },
  ];
}

interface Scroll {
  readonly top: number;
  /** The address of the link that the page was left by. */
  readonly link: string | undefined;
}

/** It is noted on a click, which may leave the page, since browsers limit how often an entry may change. */
export function useKeptScroll(): void {
  useEffect(() => {
    const kept = currentEntry().place?.scroll as Scroll | undefined;
    // After the browser's own restoring. A chart may have appeared meanwhile, and pushed the link down.
    const frame = requestAnimationFrame(() => {
      if (kept === undefined) return;
      scrollTo(0, kept.top);
      const links = [...document.querySelectorAll<HTMLAnchorElement>("main a")];
      links.find(({ href }) => href === kept.link)?.scrollIntoView({ block: "nearest" });
    });
    const note = ({ target }: Event): void =>
      keep("scroll", { top: scrollY, link: (target as Element).closest("a")?.href } satisfies Scroll);
    addEventListener("click", note, { capture: true });
    return () => {
      cancelAnimationFrame(frame);
      removeEventListener("click", note, { capture: true });
    };
  }, []);
}
