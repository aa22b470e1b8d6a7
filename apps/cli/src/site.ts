import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { ok, type Result, refuse } from "@tinderbox/engine/play";
import open from "open";
import sirv from "sirv";
import { commandWords } from "./words/command.ts";

const LOOPBACK = "127.0.0.1";

/** Serves `folder` until the process ends, and gives its address. */
export async function serveSite(folder: string, port: number): Promise<Result<string>> {
  if (!existsSync(join(folder, "index.html"))) {
    // Not prose: a command.
    const command = "npm run build";
    return refuse("no-site", commandWords.siteNotBuilt({ command }));
  }
  // `dev` reads the folder on each request and has browsers revalidate, so an upgrade shows at once.
  const server = createServer(sirv(folder, { dev: true, etag: true })).listen(port, LOOPBACK);
  try {
    await once(server, "listening");
  } catch (error) {
    const { code = "" } = error as NodeJS.ErrnoException;
    const values = { port: String(port), code, option: "--port" };
    return refuse(
      "bad-port",
      code === "EADDRINUSE" ? commandWords.portInUse(values) : commandWords.portNotOpened(values),
    );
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
