import type { PlayClock } from "@tinderbox/engine/play";
import { Text } from "ink";
import { type ReactNode, useLayoutEffect } from "react";
import { keepTime } from "../../keep-time.ts";
import { useKeys } from "../../ui/input-context.tsx";
import { useWatch } from "../../ui/use-watch.ts";
import { useScreenContext } from "../screen-context.ts";

function Face({ clock }: { clock: PlayClock }): ReactNode {
  return <Text>Time {useWatch(clock.face)}</Text>;
}

/** Runs a riddle's clock while its board is on screen, and shows it if the player has asked for that. */
export function Clock({ clock }: { clock: PlayClock }): ReactNode {
  const { showsClock } = useWatch(useScreenContext().settings);
  useLayoutEffect(() => keepTime(clock), [clock]);
  useKeys(() => clock.noteInput());
  return showsClock && <Face clock={clock} />;
}
