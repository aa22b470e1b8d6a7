import { Box, Text } from "ink";
import { type ReactNode, useState } from "react";
import { MENU, type MenuChoice } from "../menu.ts";
import { arrows } from "../ui/bindings.tsx";
import { Clickable } from "../ui/input-context.tsx";
import { Screen } from "../ui/Screen.tsx";
import { COLOURS } from "../ui/theme.ts";
import { useScreenContext } from "./screen-context.ts";

const LOGO = ["╺┳╸╻┏┓╻╺┳┓┏━╸┏━┓┏┓ ┏━┓╻ ╻", " ┃ ┃┃┗┫ ┃┃┣╸ ┣┳┛┣┻┓┃ ┃┏╋┛", " ╹ ╹╹ ╹╺┻┛┗━╸╹┗╸┗━┛┗━┛╹ ╹"];

function wrapped(index: number, length: number): number {
  return (index + length) % length;
}

export function MenuScreen(): ReactNode {
  const { run, go, leave } = useScreenContext();
  const [row, setRow] = useState(0);
  const [picks, setPicks] = useState(() => MENU.map(({ preferred = 0 }) => preferred));
  const [problem, setProblem] = useState<string | null>(null);
  const choices = MENU[row]?.choices ?? [];
  const pick = picks[row] ?? 0;

  function open(choice: MenuChoice | undefined): void {
    const opened = choice?.open(run);
    if (opened?.ok) go(opened.value);
    else setProblem(opened?.message ?? null);
  }

  return (
    <Screen
      title="Tinderbox"
      subtitle="Two small thinking games"
      message={problem === null ? { text: choices[pick]?.summary ?? "" } : { text: problem, tone: "bad" }}
      bindings={[
        arrows("↑↓", "choose", (step) => setRow(wrapped(row + step.row, MENU.length))),
        choices.length > 1 &&
          arrows("←→", "change", (step) =>
            setPicks(picks.with(row, wrapped(pick + step.column, choices.length))),
          ),
        { keys: ["enter", " "], label: "open", run: () => open(choices[pick]) },
        leave,
      ]}
    >
      <Box flexDirection="column" width={66}>
        <Box marginBottom={1} marginLeft={2}>
          <Text bold color={COLOURS.ember}>
            {LOGO.join("\n")}
          </Text>
        </Box>
        {MENU.map((item, at) => (
          <Box key={item.title} marginBottom={["Daily", "Rules"].includes(item.title) ? 1 : 0}>
            <Clickable width={17} onClick={() => open(item.choices[picks[at] ?? 0])}>
              <Text bold={at === row} color={at === row ? COLOURS.ember : undefined}>
                {at === row ? "►" : " "} {item.title}
              </Text>
            </Clickable>
            {item.choices.length > 1 &&
              item.choices.map((choice, index) => (
                <Clickable key={choice.name} onClick={() => open(choice)}>
                  {index === picks[at] ? (
                    <Text inverse={at === row}>[{choice.name}]</Text>
                  ) : (
                    <Text color={COLOURS.faint}> {choice.name} </Text>
                  )}
                </Clickable>
              ))}
          </Box>
        ))}
      </Box>
    </Screen>
  );
}
