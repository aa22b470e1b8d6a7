// A minifier cannot shorten a message's id, which is in the script and again in its words. That is 2% of the first script.
import { variableOf } from "../../../scripts/messages/catalogue.mjs";

interface Part {
  readonly name: string;
  readonly texts: Record<string, Record<string, string>>;
}

/** The compiler finds this one by its name. */
const KEPT = "cannon";

function shortIdOf({ texts }: Part, id: string): string {
  const place = Object.keys(texts.en ?? {}).indexOf(id);
  return place < 0 || id === KEPT ? id : `_${place.toString(36)}`;
}

export function withShortIds(part: Part): Part {
  const shorten = (texts: Record<string, string>): Record<string, string> =>
    Object.fromEntries(Object.keys(part.texts.en ?? {}).map((id) => [shortIdOf(part, id), texts[id] ?? ""]));
  return {
    ...part,
    texts: Object.fromEntries(
      Object.entries(part.texts).map(([language, texts]) => [language, shorten(texts)]),
    ),
  };
}

/** Turns `homeWords.title` into `homeWords._0`. `npm run prose` sees that every message is named in this way. */
export function shortenIdsIn(code: string, parts: readonly Part[]): string {
  return code.replace(/\b(\w+)((?:Words|Messages)\s*\.)(\w+)/g, (whole, variable, between, id) => {
    const part = parts.find(({ name }) => variableOf(name) === variable);
    return part === undefined ? whole : variable + between + shortIdOf(part, id);
  });
}
