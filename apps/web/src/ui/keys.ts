/** Keys by their place on the keyboard, for layouts that put other signs there. */
const BY_PLACE: Readonly<Record<string, string>> = { Minus: "-", Equal: "=" };

/** The key code of a key that an input method has taken. */
const INPUT_METHOD_KEY = 229;

/** Whether the key belongs to text that is being composed. Safari ends the composition first, so only the code tells. */
export function isComposing(event: KeyboardEvent): boolean {
  return event.isComposing || event.keyCode === INPUT_METHOD_KEY;
}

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
  // A Latin letter means what it says wherever it is. Another script's letters, vowel signs and tone marks go by their place.
  const letter = /\P{ASCII}/u.test(typed) ? /^Key(\w)$/.exec(code)?.[1]?.toLowerCase() : undefined;
  // AZERTY has "-" on its 6, and there the place counts.
  const isAsTyped = /^[a-z0-9?=]$/.test(typed) || (typed === "-" && digit === undefined);
  const name = isAsTyped ? typed : (digit ?? BY_PLACE[code] ?? letter ?? typed);
  return ctrlKey || metaKey ? `ctrl-${shiftKey ? "shift-" : ""}${name}` : name;
}
