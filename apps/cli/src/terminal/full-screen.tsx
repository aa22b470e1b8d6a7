import { render } from "ink";
import type { AppContext } from "../app-context.ts";
import type { Destination } from "../destination.ts";
import { App } from "../screens/App.tsx";
import { Display } from "./display.ts";
import { speaksUtf8 } from "./locale.ts";

/** With their numbers, from which the exit status comes. Only Windows sends SIGBREAK. */
const ENDING_SIGNALS = { SIGHUP: 1, SIGINT: 2, SIGQUIT: 3, SIGTERM: 15, SIGBREAK: 21 };

/** Takes the terminal over, and gives it back however the program ends. */
export async function playFullScreen(context: AppContext, destination: Destination): Promise<void> {
  const { stdin, stdout } = process;
  const display = new Display(stdout, speaksUtf8(process.env));

  function takeOver(): void {
    stdin.setRawMode(true);
    display.enter();
  }
  function giveBack(): void {
    display.leave();
    stdin.setRawMode(false);
  }
  function endBy(signal: number): never {
    process.exit(128 + signal);
  }
  function suspend(): void {
    if (process.platform === "win32") return;
    giveBack();
    // The whole job, so that the shell gets its prompt back under `npm start` too. The call
    // returns when the job is continued, or at once where there is no shell to stop it.
    process.kill(0, "SIGTSTP");
    takeOver();
  }

  process.on("exit", giveBack);
  // Before Node prints a crash, which would vanish with the alternate screen.
  process.on("uncaughtExceptionMonitor", giveBack);
  for (const [name, signal] of Object.entries(ENDING_SIGNALS)) process.on(name, () => endBy(signal));
  // After a hang-up there is no terminal to read or restore.
  for (const stream of [stdin, stdout]) stream.prependListener("error", () => process.exit(129));
  stdin.on("end", () => endBy(ENDING_SIGNALS.SIGHUP));

  takeOver();
  const controls = {
    interrupt: () => endBy(ENDING_SIGNALS.SIGINT),
    suspend,
    ring: () => stdout.write("\u0007"),
    // OSC 52 reaches the clipboard of the computer that the player sits at, also over SSH.
    copy: (text: string) => stdout.write(`\u001b]52;c;${Buffer.from(text).toString("base64")}\u0007`),
    setMouse: (isOn: boolean) => display.setMouse(isOn),
  };
  const app = render(<App context={context} start={destination} controls={controls} />, {
    stdout: display as unknown as NodeJS.WriteStream,
    // Makes Ink write each frame whole, also where CI is set.
    debug: true,
    patchConsole: false,
    isScreenReaderEnabled: false,
  });
  try {
    await app.waitUntilExit();
  } finally {
    giveBack();
    stdin.pause();
  }
}
