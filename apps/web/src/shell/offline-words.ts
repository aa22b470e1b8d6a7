// Tells the service worker which language to keep for offline play. Its side is scripts/words-worker.js.

import { currentLanguage, type Language, matchLanguage } from "@tinderbox/engine/play";

// Not prose: the name of a cache.
const openWords = (): Promise<Cache> => caches.open(`words ${new URL(".", location.href)}`);

async function noteLanguage(): Promise<void> {
  await (await openWords()).put("language", new Response(currentLanguage()));
  const { active, waiting, installing } = (await navigator.serviceWorker.getRegistration()) ?? {};
  for (const worker of [active, waiting, installing]) worker?.postMessage({ type: "KEEP_WORDS" });
}

/** Where nothing can be kept, the site simply needs the network. */
export function keepWordsOffline(): Promise<void> {
  return noteLanguage().catch(() => {});
}

/** The language that can be had offline. */
export async function keptLanguage(): Promise<Language> {
  const note = await (await openWords()).match("language");
  return matchLanguage([(await note?.text()) ?? ""]) ?? "en";
}
