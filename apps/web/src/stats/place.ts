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

/** It is noted on a click, which may leave the page, since browsers limit how often an entry may change. */
export function useKeptScroll(): void {
  useEffect(() => {
    const top = currentEntry().place?.top;
    if (typeof top === "number") scrollTo(0, top);
    const note = (): void => keep("top", scrollY);
    addEventListener("click", note, { capture: true });
    return () => removeEventListener("click", note, { capture: true });
  }, []);
}
