import type { Contest } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import type { Binding } from "../ui/bindings.tsx";
import { keyHelpWords } from "../words/key-help.ts";
import { keysWords } from "../words/keys.ts";
import { screensWords } from "../words/screens.ts";
import { PageScreen } from "./PageScreen.tsx";

/** Every friend's result, for which there may be no room beside the game. */
export function FriendsScreen({ contest, onClose }: { contest: Contest; onClose(): void }): ReactNode {
  return (
    <PageScreen
      title={screensWords.friends()}
      lines={contest.lines}
      bindings={[{ keys: ["q", "escape", "f"], label: keysWords.back(), run: onClose }]}
    />
  );
}

/** For an ending with no room for every friend: the player's result, the best friend's, and the verdict. */
export function inBrief({ sides, text }: Contest): string {
  const results = sides
    .slice(0, 2)
    .map(({ name, text: result }) => screensWords.namedResult({ name, result }));
  return [...results, text].join(" ");
}

export function friendsKey(run: () => void): Binding {
  return { keys: ["f"], label: keysWords.friends(), help: keyHelpWords.friends(), run };
}
