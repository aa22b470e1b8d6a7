import {
  calendarOf,
  dayNumber,
  dayOfNumber,
  describeDay,
  nameDate,
  PAST_DAYS_EXPLAINED,
} from "@tinderbox/engine/play";
import { Box, Text } from "ink";
import type { ReactNode } from "react";
import { useMemo, useState } from "react";
import { CALENDAR_KEY, DAY_WIDTH, dayText, WEEK_HEADING, weeksOf } from "../calendar-lines.ts";
import { toDaily } from "../destination.ts";
import { arrows } from "../ui/bindings.tsx";
import { Clickable } from "../ui/input-context.tsx";
import { Screen } from "../ui/Screen.tsx";
import { COLOURS } from "../ui/theme.ts";
import { useScreenContext } from "./screen-context.ts";

export function CalendarScreen(): ReactNode {
  const { run, go, leave } = useScreenContext();
  const [chosen, setChosen] = useState(run.today);
  const shownMonth = chosen.slice(0, 7);
  const month = useMemo(() => calendarOf(run.saves, shownMonth, run.today), [run, shownMonth]);
  const day = month.days.find((each) => each.day === chosen);

  function choose(wanted: string): void {
    setChosen(wanted > run.today ? run.today : wanted);
  }

  return (
    <Screen
      title="Calendar"
      subtitle={month.title}
      message={{ text: `${nameDate(chosen)}. ${day ? describeDay(day) : ""}` }}
      bindings={[
        arrows("←↑↓→", "choose a day", (step) =>
          choose(dayOfNumber(dayNumber(chosen) + step.column + 7 * step.row)),
        ),
        { keys: ["f", "enter"], label: "its Fireball", run: () => go(toDaily(run, "fireball", chosen)) },
        { keys: ["r"], label: "its riddle", run: () => go(toDaily(run, "riddle", chosen)) },
        leave,
      ]}
    >
      <Box flexDirection="column" gap={1} alignItems="center">
        <Box flexDirection="column" width={7 * DAY_WIDTH}>
          <Text bold>{WEEK_HEADING}</Text>
          {weeksOf(month).map((week, row) => (
            <Box key={week.at(-1)?.day} marginTop={1} marginLeft={row === 0 ? month.offset * DAY_WIDTH : 0}>
              {week
                .filter((each) => each !== null)
                .map((each) => (
                  <Clickable key={each.day} width={DAY_WIDTH} onClick={() => choose(each.day)}>
                    <Text inverse={each === day} color={each.isToCome ? COLOURS.faint : undefined}>
                      {dayText(each)}
                      {each === day ? "<" : ""}
                    </Text>
                  </Clickable>
                ))}
            </Box>
          ))}
        </Box>
        <Text color={COLOURS.faint}>{`${CALENDAR_KEY}\n${PAST_DAYS_EXPLAINED}`}</Text>
      </Box>
    </Screen>
  );
}
