import { foreignWordsFor, SPOKEN } from "../../../scripts/messages/wordings.mjs";

/** Names, links, codes and options, which no language changes. */
const UNTRANSLATED = /Tinderbox|https?:\S+|\b[0-9A-Za-z]*\d[0-9A-Za-z]{6,}\b|\b[0-9A-Z]{2,}\b|--[a-z-]+/g;

/** Gives a function that lists the words of a text that are neither typed nor in the language's catalogue. */
export function englishFinder(code) {
  if (code === "en") return () => [];
  const foreignWordsIn = foreignWordsFor(code);
  return (text, typedWords) => {
    const words = text.replace(UNTRANSLATED, " ").match(/\p{sc=Latin}+(-[\p{sc=Latin}\d]+)*/gu) ?? [];
    const isTyped = (word) =>
      typedWords.includes(word) ||
      (/^(top|bottom|left|right)-\w{1,2}$/.test(word) && typedWords.includes("top-A"));
    // Settings names each language in itself.
    const isLanguage = (word) => SPOKEN.some(({ name }) => name === word);
    return [...new Set(words)].filter(
      (word) => foreignWordsIn(word).length > 0 && !isTyped(word) && !isLanguage(word),
    );
  };
}
