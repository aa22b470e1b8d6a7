import type {
  Answer,
  DuelAction,
  DuelCommand,
  DuelController,
  Notice,
  Question,
  SeatNumber,
} from "@tinderbox/engine/play";
import { duelCommandHelp, NOT_OVER } from "@tinderbox/engine/play";
import { didYouMean } from "../../nearest.ts";
import type { Binding } from "../../ui/bindings.tsx";
import { useCommandLine } from "../../ui/use-command-line.ts";
import { keyHelpWords } from "../../words/key-help.ts";
import { useScreenContext } from "../screen-context.ts";

interface DuelInput {
  dispatch(action: DuelAction | Answer): void;
  readonly notice: Notice | null;
  /** For the `Screen`. */
  readonly props: {
    question: Question | null;
    onAnswer(answer: Answer): void;
    onCommand(line: string): void;
  };
}

/** What only a finished duel has. */
export type DuelPage = Extract<DuelCommand, "share" | { review: SeatNumber }>;

/** Each phase's screen has its own, so that nothing which one player typed outlasts it. */
export function useDuelInput(duel: DuelController, openPage?: (page: DuelPage) => void): DuelInput {
  const { leave } = useScreenContext();
  const { reply, dropReply, onCommand } = useCommandLine(
    (line) => duel.parse(line, didYouMean),
    (command): Notice | null => {
      if (command === "help")
        return {
          text: duelCommandHelp()
            .map(([usage]) => usage)
            .join(", "),
        };
      if (command === "board" || command === "other") return null;
      if (command === "quit") leave.run();
      else if (command === "paths") dispatch({ kind: "paths" });
      else if (command !== "share" && !("review" in command)) command.forEach(dispatch);
      else if (openPage) openPage(command);
      else return { text: NOT_OVER.message, tone: "bad" };
      return null;
    },
  );
  function dispatch(action: DuelAction | Answer): void {
    dropReply();
    duel.dispatch(action);
  }
  return {
    dispatch,
    notice: reply ?? duel.notice,
    props: { question: duel.question, onAnswer: dispatch, onCommand },
  };
}

/** Never Enter, which fires and ends a typed line: held or doubled, it would carry on into the other's turn. */
export function goOnKey(label: string, run: () => void): Binding {
  return { keys: ["n", "tab"], label, help: keyHelpWords.handOver(), run };
}
