import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { ok, type Result, refuse } from "@tinderbox/engine/play";
import open from "open";
import sirv from "sirv";

const LOOPBACK = "127.0.0.1";

/** Serves `folder` until the process ends, and gives its address. */
export async function serveSite(folder: string, port: number): Promise<Result<string>> {
  if (!existsSync(join(folder, "index.html"))) {
    return refuse("no-site", "The browser game is not built. Run: npm run build");
  }
  // `dev` reads the folder on each request and has browsers revalidate, so an upgrade shows at once.
  const server = createServer(sirv(folder, { dev: true, etag: true })).listen(port, LOOPBACK);
  try {
    await once(server, "listening");
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    const problem = code === "EADDRINUSE" ? "is already in use" : `cannot be opened (${code})`;
    return refuse("bad-port", `Port ${port} ${problem}. Choose another with --port.`);
  }
  return ok(`http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`);
}

/** The address is already printed, so a computer with no browser is not an error. */
export async function openBrowser(address: string): Promise<void> {
  await open(address).then(
    (opener) => opener.on("error", () => {}),
    () => {},
  );
}
