/** Names, links, codes and options, which no language changes. */
const UNTRANSLATED = /Tinderbox|https?:\S+|\b[0-9A-Za-z]*\d[0-9A-Za-z]{6,}\b|\b[0-9A-Z]{2,}\b|--[a-z-]+/g;

/** The words that have no accent, which in the pseudo-language means that no catalogue said them. */
export function englishIn(text, typedWords) {
  const words = text.replace(UNTRANSLATED, "").match(/\p{L}+(-[\p{L}\d]+)*/gu) ?? [];
  const isTyped = (word) =>
    typedWords.includes(word) ||
    (/^(top|bottom|left|right)-\w{1,2}$/.test(word) && typedWords.includes("top-A"));
  return [...new Set(words.filter((word) => /(^|-)[a-z]{2,}(-|$)/i.test(word) && !isTyped(word)))];
}
