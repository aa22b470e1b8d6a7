import { parseWholeNumber, readingWords } from "@tinderbox/engine/play";
import type { Command } from "commander";
import { type Io, printLines } from "../io.ts";
import { commandWords } from "../words/command.ts";
import { commandHelpWords } from "../words/command-help.ts";
import { accept } from "./bad-input.ts";
import { withExamples } from "./help.ts";

/** Always the same, because a browser keeps a site's saved games by its port. */
const DEFAULT_PORT = "8463";

async function web(io: Io, options: { port: string; open: boolean }): Promise<void> {
  const port = accept(parseWholeNumber(readingWords.badPort, options.port, { min: 0, max: 65535 }));
  const { serveSite, openBrowser } = await import("../site.ts");
  const address = accept(await serveSite(io.siteFolder, port));
  printLines(io.stdout, [commandWords.siteIsAt({ address }), commandWords.howToStop({ keys: "Ctrl-C" })]);
  if (options.open) await openBrowser(address);
}

export function addWeb(program: Command, io: Io): void {
  const command = program
    .command("web")
    .description(commandHelpWords.web())
    .option("--port <n>", commandHelpWords.port(), DEFAULT_PORT)
    .option("--no-open", commandHelpWords.noOpen())
    .action((options) => web(io, options));
  withExamples(command, ["web", "web --port 3000 --no-open"]);
}
