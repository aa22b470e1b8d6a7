// A terminal sends the sign that was typed, not the key. These tables lead back to the key.
import { plainSigns } from "@tinderbox/engine/play";

/** The keys of a US keyboard, in the order of the tables below. */
// Not prose: keys.
const PLACES = "qwertyuiop asdfghjkl zxcvbnm :?";

/** What each standard layout types there. An ASCII sign always means itself, so "_" stands in for those. */
const LAYOUTS = {
  russian: "йцукенгшщз фывапролд ячсмить Ж_",
  greek: "_ςερτυθιοπ ασδφγηξκλ ζχψωβνμ __",
  thai: "ๆไำพะัีรนย ฟหกดเ้่าส ผปแอิืท ซฦ",
  hindi: "ौैाीूबहगदज ोे्िुपरकत ॆंमनवलस छ\u095f",
};

/** The Thai number row, which picks tiles, and then the Thai and Hindi digits. */
const NUMBERS = [
  ["ๅ__ภถุึคตจขช", "1234567890-="],
  ["๐๑๒๓๔๕๖๗๘๙", "0123456789"],
  ["०१२३४५६७८९", "0123456789"],
] as const;

const BY_SIGN = new Map(
  [...Object.values(LAYOUTS).map((signs) => [signs, PLACES] as const), ...NUMBERS]
    .flatMap(([signs, keys]) => [...signs].map((sign, at) => [sign, keys.charAt(at)] as const))
    .filter(([sign]) => /\P{ASCII}/u.test(sign)),
);

/** The name that a binding knows a key by, whatever the layout and Caps Lock. */
export function shortcutOf(typed: string): string {
  const lower = typed.toLowerCase();
  return BY_SIGN.get(typed) ?? BY_SIGN.get(lower) ?? plainSigns(lower);
}

/** In application mode, the keypad sends Esc O and a letter in place of each of its signs. */
export const KEYPAD: ReadonlyMap<string, string> = new Map([
  ...[..."jklmnopqrstuvwxyX"].map(
    (letter, at) => [`\u001bO${letter}`, "*+,-./0123456789=".charAt(at)] as const,
  ),
  ["\u001bOM", "enter"],
]);
