import type { DiceReviewScene } from "@tinderbox/engine/play";
import { Box, Text } from "ink";
import type { ReactNode } from "react";
import { Screen } from "../../ui/Screen.tsx";
import { COLOURS } from "../../ui/theme.ts";

export function DiceReviewScreen({
  review,
  onClose,
}: {
  review: DiceReviewScene;
  onClose(): void;
}): ReactNode {
  return (
    <Screen
      title="Review"
      subtitle={review.verdict}
      message={{ text: review.details }}
      bindings={[{ keys: ["q", "escape", "v"], label: "back", run: onClose }]}
    >
      <Box flexDirection="column" width={78}>
        {review.steps.map(({ number, roll, luck, isUnlucky, move, cost }) => (
          <Text key={number} wrap="truncate">
            {roll.padEnd(4)}
            <Text color={isUnlucky ? COLOURS.bad : COLOURS.good}>{luck.padEnd(20)}</Text>
            {move} <Text bold>{cost}</Text>
          </Text>
        ))}
      </Box>
    </Screen>
  );
}
