import type { Week } from "@tinderbox/engine/play";
import { Box, Text } from "ink";
import type { ReactNode } from "react";
import { useState } from "react";
import stringWidth from "string-width";
import type { MenuItem } from "../menu.ts";
import { menuOf } from "../menu.ts";
import { arrows } from "../ui/bindings.tsx";
import { Clickable } from "../ui/input-context.tsx";
import { Screen } from "../ui/Screen.tsx";
import { COLOURS } from "../ui/theme.ts";
import { useWindowSize } from "../ui/window.ts";
import { rowsOf, wrap } from "../ui/wrap.ts";
import { keysWords } from "../words/keys.ts";
import { screensWords } from "../words/screens.ts";
import { terminalPagesWords } from "../words/terminal-pages.ts";
import { useScreenContext } from "./screen-context.ts";

const LOGO = ["╺┳╸╻┏┓╻╺┳┓┏━╸┏━┓┏┓ ┏━┓╻ ╻", " ┃ ┃┃┗┫ ┃┃┣╸ ┣┳┛┣┻┓┃ ┃┏╋┛", " ╹ ╹╹ ╹╺┻┛┗━╸╹┗╸┗━┛┗━┛╹ ╹"];

/** Where the player is in the menu, by ids, since its rows come and go. */
export interface MenuCursor {
  readonly id: string | null;
  readonly picks: Readonly<Record<string, number>>;
}

function wrapped(index: number, length: number): number {
  return (index + length) % length;
}

function dotOf(
  { mark, isLate }: Week["days"][number]["results"][number],
  isToCome: boolean,
): readonly [string, string | undefined] {
  if (mark === "unplayed") return [isToCome ? "·" : "○", COLOURS.faint];
  if (mark === "lost") return ["×", COLOURS.faint];
  if (mark === "begun") return ["~", COLOURS.brass];
  return [isLate ? "◌" : "●", COLOURS.ember];
}

function WeekDots({ week, titleWidth }: { week: Week; titleWidth: number }): ReactNode {
  return (
    <Box>
      <Box width={titleWidth + 1} paddingLeft={2} flexShrink={0}>
        <Text color={COLOURS.faint}>{terminalPagesWords.thisWeek()}</Text>
      </Box>
      {week.days.map(({ day, initial, results, isToday, isToCome }) => (
        <Box key={day} marginRight={stringWidth(initial) > 1 ? 1 : 2} flexShrink={0}>
          <Text bold={isToday} color={isToday ? undefined : COLOURS.faint}>{`${initial} `}</Text>
          {results.map((result) => {
            const [dot, color] = dotOf(result, isToCome);
            return (
              <Text key={result.game} color={color}>
                {dot}
              </Text>
            );
          })}
        </Box>
      ))}
    </Box>
  );
}

const WIDTH = 74;

/** How many rows an item takes, when what stands beside its title has this much room. */
function heightOf({ week, note = "", choices, endsGroup }: MenuItem, room: number): number {
  const titles = choices.map(({ title }) => `[${title}]`).join("");
  const rows = choices.length > 1 ? Math.ceil(stringWidth(titles) / room) : rowsOf(note, room - 1);
  return rows + (week ? 1 : 0) + Number(endsGroup === true);
}

export function MenuScreen({
  cursor,
  onMove,
}: {
  cursor: MenuCursor;
  onMove(cursor: MenuCursor): void;
}): ReactNode {
  const { run, open, leave } = useScreenContext();
  const [{ items: menu, firstRow }] = useState(() => menuOf(run, true));
  const row = Math.max(
    0,
    menu.findIndex(({ id }) => id === (cursor.id ?? firstRow)),
  );
  const pickIn = ({ id, preferred = 0 }: MenuItem): number => cursor.picks[id] ?? preferred;
  const item = menu[row] as MenuItem;
  const { choices } = item;
  const { bodyRows } = useWindowSize();
  const titleWidth = Math.max(20, ...menu.map(({ title }) => stringWidth(title) + 3));
  const height = menu.reduce((sum, each) => sum + heightOf(each, WIDTH - titleWidth), 0);
  const cursorAt = ({ id }: MenuItem, pick: number): MenuCursor => ({
    id,
    picks: { ...cursor.picks, [id]: pick },
  });

  function choose(chosen: MenuItem, pick: number): void {
    const choice = chosen.choices[pick];
    onMove(cursorAt(chosen, pick));
    if (choice) open(choice.leadsTo);
  }

  return (
    <Screen
      title="Tinderbox"
      subtitle={screensWords.tagline()}
      message={{ text: choices[pickIn(item)]?.summary ?? "" }}
      helpNotes={screensWords.weekKey()}
      bindings={[
        arrows("↑↓", keysWords.choose(), (step) =>
          onMove({ ...cursor, id: menu[wrapped(row + step.row, menu.length)]?.id ?? null }),
        ),
        choices.length > 1 &&
          arrows("←→", keysWords.change(), (step) =>
            onMove(cursorAt(item, wrapped(pickIn(item) + step.column, choices.length))),
          ),
        { keys: ["enter", " "], label: keysWords.open(), run: () => choose(item, pickIn(item)) },
        leave,
      ]}
    >
      <Box flexDirection="column" width={WIDTH}>
        {height + LOGO.length < bodyRows && (
          <Box marginBottom={1} marginLeft={2}>
            <Text bold color={COLOURS.ember}>
              {LOGO.join("\n")}
            </Text>
          </Box>
        )}
        {menu.flatMap((each) => [
          <Box key={each.id} marginBottom={each.endsGroup ? 1 : 0}>
            <Clickable width={titleWidth} flexShrink={0} onClick={() => choose(each, pickIn(each))}>
              <Text bold={each === item} color={each === item ? COLOURS.ember : undefined}>
                {each === item ? "►" : " "} {each.title}
              </Text>
            </Clickable>
            {each.note !== undefined && (
              <Box marginLeft={1}>
                <Text color={COLOURS.faint}>{wrap(each.note, WIDTH - titleWidth - 1)}</Text>
              </Box>
            )}
            {each.choices.length > 1 && (
              <Box flexWrap="wrap" width={WIDTH - titleWidth}>
                {each.choices.map((choice, index) => (
                  <Clickable key={choice.id} onClick={() => choose(each, index)}>
                    {index === pickIn(each) ? (
                      <Text inverse={each === item}>[{choice.title}]</Text>
                    ) : (
                      <Text color={COLOURS.faint}> {choice.title} </Text>
                    )}
                  </Clickable>
                ))}
              </Box>
            )}
          </Box>,
          each.week && <WeekDots key="week" week={each.week} titleWidth={titleWidth} />,
        ])}
      </Box>
    </Screen>
  );
}
