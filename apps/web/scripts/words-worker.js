// The part of the service worker that keeps the words of the language in use. The build puts SCRIPTS and LANGUAGES before it.

/** src/shell/offline-words.ts notes the language in the same cache. */
const openWords = () => caches.open(`words ${registration.scope}`);
const addressOf = (path) => new URL(path, registration.scope).href;
const filesOf = (language) => SCRIPTS.map((script) => addressOf(`${script}.${language}.js`));
const ALL_FILES = new Set(LANGUAGES.flatMap(filesOf));

/** A file's name changes with its words, so a copy is never out of date. */
async function fetchWords(address) {
  const cache = await openWords();
  const kept = await cache.match(address, { ignoreVary: true });
  if (kept) return kept;
  const response = await fetch(address);
  // Some hosts answer for a missing file with a page.
  if (!response.ok || response.headers.get("content-type")?.includes("html"))
    throw new Error(`No ${address}`);
  // A full disk should not keep the words from the page.
  await cache.put(address, response.clone()).catch(() => {});
  return response;
}

async function keepLanguage() {
  const note = await (await openWords()).match(addressOf("language"));
  const noted = await note?.text();
  // A release that left no note spoke English.
  await Promise.all(filesOf(LANGUAGES.includes(noted) ? noted : "en").map(fetchWords));
}

async function dropOldWords() {
  const cache = await openWords();
  for (const { url } of await cache.keys())
    if (url.endsWith(".js") && !ALL_FILES.has(url)) await cache.delete(url, { ignoreVary: true });
}

// A release is not ready until it has its words, since it may take over offline.
addEventListener("install", (event) => event.waitUntil(keepLanguage()));
addEventListener("activate", (event) => event.waitUntil(dropOldWords()));
addEventListener("message", (event) => event.data?.type === "KEEP_WORDS" && event.waitUntil(keepLanguage()));
addEventListener("fetch", (event) => {
  const [address] = event.request.url.split("?");
  if (ALL_FILES.has(address)) event.respondWith(fetchWords(address));
});
