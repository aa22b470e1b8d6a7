import {
  DICE_REVIEW_EXPLAINED,
  type DiceReview,
  describeCost,
  describeDiceMove,
  describeLuck,
  describeRoll,
  judgeDiceGame,
  summariseDiceReview,
} from "@tinderbox/engine/play";
import { Box, Text } from "ink";
import type { ReactNode } from "react";
import { Screen } from "../../ui/Screen.tsx";
import { COLOURS } from "../../ui/theme.ts";

export function DiceReviewScreen({ review, onClose }: { review: DiceReview; onClose(): void }): ReactNode {
  const rows = review.steps.map((step, index) => ({ step, number: index + 1 }));
  return (
    <Screen
      title="Review"
      subtitle={judgeDiceGame(review)}
      message={{ text: `${summariseDiceReview(review)} ${DICE_REVIEW_EXPLAINED}` }}
      bindings={[{ keys: ["q", "escape", "v"], label: "back", run: onClose }]}
    >
      <Box flexDirection="column" width={78}>
        {rows.map(({ step, number }) => (
          <Text key={number} wrap="truncate">
            {describeRoll(step.roll).padEnd(4)}
            <Text color={step.luck > 0 ? COLOURS.bad : COLOURS.good}>{describeLuck(step).padEnd(20)}</Text>
            {describeDiceMove(step.move)} <Text bold>{describeCost(step)}</Text>
          </Text>
        ))}
      </Box>
    </Screen>
  );
}
