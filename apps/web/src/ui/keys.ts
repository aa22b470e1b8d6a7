/** Keys by their place on the keyboard, for layouts that put other signs there. */
const BY_PLACE: Readonly<Record<string, string>> = { Minus: "-", Equal: "=" };

/** A key as the shortcuts name it: "6", "h", "?", "escape", "ctrl-z" or "ctrl-shift-z". */
export function nameOfKey({
  key,
  code,
  ctrlKey,
  metaKey,
  shiftKey,
}: Pick<KeyboardEvent, "key" | "code" | "ctrlKey" | "metaKey" | "shiftKey">): string {
  const typed = key.toLowerCase();
  const digit = /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1];
  // A Latin letter means what it says wherever it is. A letter of another script goes by its place.
  const letter = /^\p{L}$/u.test(typed) ? /^Key(\w)$/.exec(code)?.[1]?.toLowerCase() : undefined;
  const name = /^[a-z0-9?]$/.test(typed) ? typed : (digit ?? BY_PLACE[code] ?? letter ?? typed);
  return ctrlKey || metaKey ? `ctrl-${shiftKey ? "shift-" : ""}${name}` : name;
}
