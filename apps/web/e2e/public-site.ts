import { fileURLToPath } from "node:url";

export const SITE = "https://tinderbox.example/play/";

/** The built files answer every request, so none reaches a network. A service worker's would pass the route by. */
export async function mockSite(context) {
  await context.addInitScript(() => delete Navigator.prototype.serviceWorker);
  await context.route("**/*", (route) => {
    const { href } = new URL(route.request().url());
    if (!href.startsWith(SITE)) return route.abort();
    const file = new URL(`../dist/${href.slice(SITE.length) || "index.html"}`, import.meta.url);
    return route.fulfill({ path: fileURLToPath(file) });
  });
}
