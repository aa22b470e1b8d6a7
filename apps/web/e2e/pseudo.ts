// Lets steps that are written in English drive a page that speaks the pseudo-language.
import { pseudoOf } from "../../../scripts/messages/catalogue.mjs";

/** Matches the words as they are, or accented and stretched. A value in a message keeps its plain letters. */
export function inEitherForm(words, isWhole = false) {
  const escaped = words.source ?? words.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  const source = escaped.replace(/(?<!\\)[a-z]/gi, (letter) => `(?:${letter}|${pseudoOf(letter)[0]}+)`);
  return new RegExp(isWhole && typeof words === "string" ? `^${source}$` : source);
}

/** The page or locator, finding roles by their English names. */
export function byEnglishNames(scope) {
  const getByRole = (role, { name, exact, ...options } = {}) =>
    byEnglishNames(scope.getByRole(role, { ...options, name: name && inEitherForm(name, exact) }));
  return new Proxy(scope, {
    get: (_, key) => (key === "getByRole" ? getByRole : (scope[key]?.bind?.(scope) ?? scope[key])),
  });
}
