import { CalendarController, punctuationWords, type Words } from "@tinderbox/engine/play";
import { Box, Text } from "ink";
import type { ReactNode } from "react";
import { useState } from "react";
import { calendarKey, DAY_WIDTH, dayText, weekHeading, weeksOf } from "../calendar-lines.ts";
import { firstWeekday } from "../first-weekday.ts";
import { arrows } from "../ui/bindings.tsx";
import { Clickable } from "../ui/input-context.tsx";
import { Screen } from "../ui/Screen.tsx";
import { COLOURS } from "../ui/theme.ts";
import { useWatch } from "../ui/use-watch.ts";
import { useWindowSize } from "../ui/window.ts";
import { rowsOf, wrap } from "../ui/wrap.ts";
import { keysWords } from "../words/keys.ts";
import { screensWords } from "../words/screens.ts";
import { useScreenContext } from "./screen-context.ts";

const KEYS: Readonly<Record<string, { keys: string[]; label: Words }>> = {
  fireball: { keys: ["f", "enter"], label: keysWords.itsFireball },
  riddle: { keys: ["r"], label: keysWords.itsRiddle },
  twist: { keys: ["t"], label: keysWords.itsTwist },
};

export function CalendarScreen(): ReactNode {
  const { run, open, leave } = useScreenContext();
  const [calendar] = useState(() => new CalendarController(run, { firstWeekday: firstWeekday() }));
  const scene = useWatch(calendar);
  const { chosen } = scene;
  const { columns, bodyRows } = useWindowSize();
  const [first, ...others] = scene.streaks.map(({ text }) => text);
  const streaks = wrap(`${first}\n${others.join(" · ")}`, columns - 2);
  const notes = wrap([...calendarKey(), scene.note].join("\n"), columns - 2);
  // The weekdays and the gaps round the grid take three rows.
  const hasGaps = rowsOf(`${streaks}\n${notes}`, columns - 2) + 3 + 2 * weeksOf(scene).length <= bodyRows;

  return (
    <Screen
      title={screensWords.calendar()}
      subtitle={scene.title}
      message={{ text: punctuationWords.titled({ title: chosen.name, text: chosen.text }) }}
      bindings={[
        arrows("←↑↓→", keysWords.chooseADay(), (step) =>
          calendar.dispatch({ kind: "move", days: step.column + 7 * step.row }),
        ),
        ...scene.puzzles.flatMap(({ request }) => {
          const keys = KEYS[request.game];
          return keys ? { ...keys, label: keys.label(), run: () => open(request) } : [];
        }),
        leave,
      ]}
    >
      <Box flexDirection="column" gap={1} alignItems="center">
        <Text bold color={COLOURS.ember}>
          {streaks}
        </Text>
        <Box flexDirection="column" width={7 * DAY_WIDTH}>
          <Text bold>{weekHeading(scene)}</Text>
          {weeksOf(scene).map((week, row) => (
            <Box
              key={week.at(-1)?.day}
              marginTop={Number(hasGaps)}
              marginLeft={row === 0 ? scene.offset * DAY_WIDTH : 0}
            >
              {week
                .filter((each) => each !== null)
                .map((each) => (
                  <Clickable
                    key={each.day}
                    width={DAY_WIDTH}
                    onClick={() => calendar.dispatch({ kind: "choose", day: each.day })}
                  >
                    <Text inverse={each.day === chosen.day} color={each.isToCome ? COLOURS.faint : undefined}>
                      {dayText(each)}
                      {each.day === chosen.day ? "<" : ""}
                    </Text>
                  </Clickable>
                ))}
            </Box>
          ))}
        </Box>
        <Text color={COLOURS.faint}>{notes}</Text>
      </Box>
    </Screen>
  );
}
