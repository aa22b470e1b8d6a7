import {
  DICE_REVIEW_EXPLAINED,
  type DiceReview,
  describeCost,
  describeDiceMove,
  describeRoll,
  signed,
  summariseDiceReview,
} from "@tinderbox/engine/play";
import { Box, Text } from "ink";
import type { ReactNode } from "react";
import { bar } from "../../ui/bar.ts";
import { Screen } from "../../ui/Screen.tsx";
import { COLOURS } from "../../ui/theme.ts";

export function DiceReviewScreen({ review, onClose }: { review: DiceReview; onClose(): void }): ReactNode {
  const most = Math.max(1, ...review.steps.map(({ luck }) => Math.abs(luck)));
  const rows = review.steps.map((step, index) => ({ step, number: index + 1 }));
  return (
    <Screen
      title="Review"
      subtitle={summariseDiceReview(review)}
      message={{ text: DICE_REVIEW_EXPLAINED }}
      bindings={[{ keys: ["q", "escape", "v"], label: "back", run: onClose }]}
    >
      <Box flexDirection="column" width={78}>
        <Text color={COLOURS.faint}>{"Roll   Luck          Move"}</Text>
        {rows.map(({ step, number }) => (
          <Text key={number} wrap="truncate">
            {describeRoll(step.roll).padEnd(5)}
            <Text color={step.luck > 0 ? COLOURS.bad : COLOURS.good}>
              {(step.roll === null ? "" : signed(step.luck, 2)).padStart(6)}{" "}
              {bar(Math.abs(step.luck), most, 8)}
            </Text>{" "}
            {describeDiceMove(step.move).padEnd(18)} <Text bold>{describeCost(step)}</Text>
          </Text>
        ))}
      </Box>
    </Screen>
  );
}
