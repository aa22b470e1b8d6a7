import type { Notice, Result } from "@tinderbox/engine/play";
import { useState } from "react";

interface CommandLine {
  /** The answer to the last line, until it is dropped. */
  readonly reply: Notice | null;
  dropReply(): void;
  onCommand(line: string): void;
}

/** A screen's ":" line. `obey` returns what it has to say, if anything. */
export function useCommandLine<Command>(
  parse: (line: string) => Result<Command>,
  obey: (command: Command) => Notice | null,
): CommandLine {
  const [reply, setReply] = useState<Notice | null>(null);
  return {
    reply,
    dropReply: () => setReply(null),
    onCommand(line) {
      const command = parse(line);
      setReply(command.ok ? obey(command.value) : { text: command.message, tone: "bad" });
    },
  };
}
