import { isNewcomer } from "@tinderbox/engine/play";
import { Box, Text } from "ink";
import type { ReactNode } from "react";
import { useState } from "react";
import type { MenuItem } from "../menu.ts";
import { menuOf } from "../menu.ts";
import { arrows } from "../ui/bindings.tsx";
import { Clickable } from "../ui/input-context.tsx";
import { Screen } from "../ui/Screen.tsx";
import { COLOURS } from "../ui/theme.ts";
import { useScreenContext } from "./screen-context.ts";

const LOGO = ["╺┳╸╻┏┓╻╺┳┓┏━╸┏━┓┏┓ ┏━┓╻ ╻", " ┃ ┃┃┗┫ ┃┃┣╸ ┣┳┛┣┻┓┃ ┃┏╋┛", " ╹ ╹╹ ╹╺┻┛┗━╸╹┗╸┗━┛┗━┛╹ ╹"];

/** Where the player is in the menu, by titles, since its rows come and go. */
export interface MenuPlace {
  readonly title: string | null;
  readonly picks: Readonly<Record<string, number>>;
}

function wrapped(index: number, length: number): number {
  return (index + length) % length;
}

export function MenuScreen({
  place,
  onMove,
}: {
  place: MenuPlace;
  onMove(place: MenuPlace): void;
}): ReactNode {
  const { run, go, leave } = useScreenContext();
  const [menu] = useState(() => menuOf(run, true));
  const [firstTitle] = useState(() => (isNewcomer(run) ? "Learn" : null));
  const [problem, setProblem] = useState<string | null>(null);
  const row = Math.max(
    0,
    menu.findIndex(({ title }) => title === (place.title ?? firstTitle)),
  );
  const pickIn = ({ title, preferred = 0 }: MenuItem): number => place.picks[title] ?? preferred;
  const item = menu[row] as MenuItem;
  const { choices } = item;
  const placeAt = ({ title }: MenuItem, pick: number): MenuPlace => ({
    title,
    picks: { ...place.picks, [title]: pick },
  });

  function open(opening: MenuItem, pick: number): void {
    const opened = opening.choices[pick]?.open();
    onMove(placeAt(opening, pick));
    if (opened?.ok) go(opened.value);
    else setProblem(opened?.message ?? null);
  }

  return (
    <Screen
      title="Tinderbox"
      subtitle="Two small thinking games"
      message={
        problem === null ? { text: choices[pickIn(item)]?.summary ?? "" } : { text: problem, tone: "bad" }
      }
      bindings={[
        arrows("↑↓", "choose", (step) =>
          onMove({ ...place, title: menu[wrapped(row + step.row, menu.length)]?.title ?? null }),
        ),
        choices.length > 1 &&
          arrows("←→", "change", (step) =>
            onMove(placeAt(item, wrapped(pickIn(item) + step.column, choices.length))),
          ),
        { keys: ["enter", " "], label: "open", run: () => open(item, pickIn(item)) },
        leave,
      ]}
    >
      <Box flexDirection="column" width={74}>
        <Box marginBottom={1} marginLeft={2}>
          <Text bold color={COLOURS.ember}>
            {LOGO.join("\n")}
          </Text>
        </Box>
        {menu.map((each) => (
          <Box key={each.title} marginBottom={each.endsGroup ? 1 : 0}>
            <Clickable width={20} flexShrink={0} onClick={() => open(each, pickIn(each))}>
              <Text bold={each === item} color={each === item ? COLOURS.ember : undefined}>
                {each === item ? "►" : " "} {each.title}
              </Text>
            </Clickable>
            {each.note !== undefined && (
              <Text wrap="truncate" color={COLOURS.faint}>
                {" "}
                {each.note}
              </Text>
            )}
            {each.choices.length > 1 &&
              each.choices.map((choice, index) => (
                <Clickable key={choice.name} onClick={() => open(each, index)}>
                  {index === pickIn(each) ? (
                    <Text inverse={each === item}>[{choice.shortName ?? choice.name}]</Text>
                  ) : (
                    <Text color={COLOURS.faint}> {choice.shortName ?? choice.name} </Text>
                  )}
                </Clickable>
              ))}
          </Box>
        ))}
      </Box>
    </Screen>
  );
}
