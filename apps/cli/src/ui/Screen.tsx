import type { Answer, Notice, Question } from "@tinderbox/engine/play";
import { PAUSE, punctuationWords, tidy } from "@tinderbox/engine/play";
import { Box, Text } from "ink";
import { createContext, type ReactNode, useContext, useState } from "react";
import { shortcutOf } from "../terminal/keyboards.ts";
import { keyHelpWords } from "../words/key-help.ts";
import { keysWords } from "../words/keys.ts";
import { screensWords } from "../words/screens.ts";
import { type Binding, type Bindings, Footer, footerRowsOf, KeyHelp } from "./bindings.tsx";
import { ClicksAllowed, SightContext, useCover, useKeys } from "./input-context.tsx";
import { COLOURS } from "./theme.ts";
import { useWatch } from "./use-watch.ts";
import { SMALLEST_WINDOW, useWindowSize, WindowContext } from "./window.ts";
import { rowsOf, wrap } from "./wrap.ts";

const LONGEST_COMMAND = 1000;

/** For the message and the keys. If they need more they borrow the last rows of the body, where a board has its status. */
const ROWS_BELOW = 4;

function inOneLine({ text, details: [first, ...more], ask }: Question): string {
  const others = more.length > 0 ? ` ${screensWords.othersDoNotFit()}` : "";
  return `${first === undefined ? text : punctuationWords.sentence({ text: first }) + others} ${ask} (y/n)`;
}

/** What the player must be told whatever the screen, such as that games are not being saved. */
export const Notices = createContext("");

interface Props {
  readonly title: string;
  readonly subtitle?: string;
  readonly bindings: Bindings;
  readonly message?: Notice | null;
  /** While there is one, only y and n work. */
  readonly question?: Question | null;
  readonly onAnswer?: (answer: Answer) => void;
  /** Gives the screen a ":" line. */
  readonly onCommand?: (line: string) => void;
  /** Opens the screen with a line to type in. Give the screen a new `key` for each. */
  readonly asking?: { readonly prompt: string; onLine(line: string): void; onCancel(): void };
  readonly helpNotes?: string;
  readonly children: ReactNode;
}

/** What every screen has: a title, a message, the keys that work now, and help. */
export function Screen({
  title,
  subtitle,
  bindings,
  message,
  question,
  onAnswer,
  onCommand,
  asking,
  helpNotes,
  children,
}: Props): ReactNode {
  const { columns, rows, bodyRows } = useWindowSize();
  const notice = useContext(Notices);
  const [isHelping, setHelping] = useState(false);
  const [hasIgnoredPaste, setIgnoredPaste] = useState(false);
  const [command, setCommand] = useState<string | null>(asking ? "" : null);
  const sight = useContext(SightContext);
  const sightState = useWatch(sight);
  const isPaused = sightState === "paused";
  useCover(isHelping || columns < SMALLEST_WINDOW.columns || rows < SMALLEST_WINDOW.rows);

  // The help names it in its footer, since the longest list of keys has no row to spare.
  const pause: Binding[] =
    sightState === "no-game" ? [] : [{ keys: ["."], label: keysWords.pause(), run: sight.pause }];
  const own = [
    ...bindings,
    onCommand !== undefined && {
      keys: [":"],
      label: keysWords.command(),
      help: keyHelpWords.command(),
      isOutOfFooter: true,
      run: () => setCommand(""),
    },
    ...pause.map((binding) => ({ ...binding, help: "", isOutOfFooter: true })),
    { keys: ["?"], label: keysWords.help(), run: () => setHelping(true) },
  ].filter((binding) => binding !== false);

  /** `next` is what the line then holds; null closes it. */
  function submit(next: string | null): void {
    setCommand(next);
    if (onCommand && tidy(command ?? "") === "pause") sight.pause();
    else if (command?.trim()) (asking?.onLine ?? onCommand)?.(command);
    else asking?.onCancel();
  }

  function activeBindings(): Binding[] {
    if (isPaused)
      return [{ keys: ["enter", " ", ".", "escape"], label: keysWords.goOn(), run: sight.resume }];
    if (isHelping)
      return [
        {
          keys: ["escape", "?", "q", "enter", " "],
          shown: "esc",
          label: keysWords.closeHelp(),
          run: () => setHelping(false),
        },
        ...pause,
      ];
    if (command !== null) {
      return [
        { keys: ["enter"], label: asking ? keysWords.done() : keysWords.run(), run: () => submit(null) },
        {
          keys: ["escape"],
          shown: "esc",
          label: keysWords.cancel(),
          run: asking?.onCancel ?? (() => setCommand(null)),
        },
      ];
    }
    if (!question) return own.filter(({ isOff }) => !isOff);
    return [
      { keys: ["y"], label: keysWords.yes(), run: () => onAnswer?.({ kind: "confirm" }) },
      { keys: ["n", "escape"], label: keysWords.no(), run: () => onAnswer?.({ kind: "cancel" }) },
    ];
  }
  const active = activeBindings();

  useKeys(({ key: typed, isPasted = false }) => {
    if (typed === "paste-end") return command === "" && !asking ? setCommand(null) : undefined;
    setIgnoredPaste(isPasted && command === null);
    if (isPasted) {
      if (asking && command !== null) return setCommand(edited(command, typed === "enter" ? " " : typed));
      // Each pasted line is a command, and the line stays open for the next.
      if (command !== null) return typed === "enter" ? submit("") : setCommand(edited(command, typed));
      return;
    }
    const key = shortcutOf(typed);
    const binding = active.find(({ keys }) => keys.includes(key));
    if (binding !== undefined) binding.run(key);
    else if (command !== null) setCommand(edited(command, typed));
  });

  const pasteNote = onCommand ? screensWords.pasteCommands() : screensWords.pasteIgnored();
  const urgent = question ? inOneLine(question) : hasIgnoredPaste ? pasteNote : notice;
  const shown: Notice | null | undefined = urgent === "" ? message : { text: urgent, tone: "bad" };
  const messageRows = command !== null || isPaused ? 1 : rowsOf(shown?.text.trimEnd() ?? "", columns - 2);
  const borrowed = Math.max(0, messageRows + footerRowsOf(active, columns - 2) - ROWS_BELOW);

  return (
    <Box flexDirection="column" width={columns} height={rows} paddingX={1}>
      <Text wrap="truncate">
        <Text bold color={COLOURS.ember}>
          {title}
        </Text>
        {subtitle !== undefined && `  ${subtitle}`}
      </Text>
      <Box
        height={isHelping ? bodyRows + 2 : bodyRows - borrowed}
        flexShrink={0}
        alignItems={borrowed > 1 ? "flex-start" : "center"}
        justifyContent="center"
        overflow="hidden"
      >
        <ClicksAllowed value={!question && command === null}>
          {isPaused ? (
            <Text>
              {wrap(punctuationWords.titled({ title: PAUSE.title, text: PAUSE.text }), columns - 2)}
            </Text>
          ) : isHelping ? (
            <KeyHelp bindings={own.slice(0, -1)} notes={helpNotes} rows={bodyRows + 2} />
          ) : (
            <WindowContext value={{ columns, rows, bodyRows: bodyRows - borrowed }}>{children}</WindowContext>
          )}
        </ClicksAllowed>
      </Box>
      <Box
        flexBasis={0}
        flexGrow={1}
        overflow="hidden"
        justifyContent={command === null ? "center" : "flex-start"}
      >
        {command !== null ? (
          <Text wrap="truncate-start">
            {asking?.prompt ?? ":"}
            {command}▏
          </Text>
        ) : (
          !isHelping && !isPaused && <MessageText message={shown} />
        )}
      </Box>
      <Footer bindings={active} />
    </Box>
  );
}

function MessageText({ message }: { message: Notice | null | undefined }): ReactNode {
  const { columns } = useWindowSize();
  return (
    <Box flexDirection="column" alignItems="center">
      {(message?.text.trimEnd() ?? "").split("\n").map((line, at) => (
        <Box key={at} flexShrink={0}>
          <Text {...(message?.tone && at === 0 && { bold: true, color: COLOURS[message.tone] })}>
            {wrap(line, columns - 2)}
          </Text>
        </Box>
      ))}
    </Box>
  );
}

function edited(line: string, key: string): string {
  if (key === "backspace") return [...line].slice(0, -1).join("");
  if (key === "ctrl-u") return "";
  return [...key].length === 1 && line.length < LONGEST_COMMAND ? line + key : line;
}
