import type { Week } from "@tinderbox/engine/play";
import { Text } from "ink";
import type { ReactNode } from "react";
import { COLOURS } from "../ui/theme.ts";

export const WEEK_KEY =
  "Beside each of today's puzzles is its week: ● solved, ◌ solved late, × not solved, ~ begun, ○ not played, · still to come.";

function dotOf({ mark, isLate, isToCome }: Week["days"][number]): readonly [string, string | undefined] {
  if (mark === "unplayed") return [isToCome ? "·" : "○", COLOURS.faint];
  if (mark === "lost") return ["×", COLOURS.faint];
  if (mark === "begun") return ["~", COLOURS.brass];
  return [isLate ? "◌" : "●", COLOURS.ember];
}

export function WeekDots({ week }: { week: Week }): ReactNode {
  return week.days.map((each) => {
    const [dot, color] = dotOf(each);
    return (
      <Text key={each.day} color={color}>
        {` ${dot}`}
      </Text>
    );
  });
}
