import type { Contest } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import type { Binding } from "../ui/bindings.tsx";
import { PageScreen } from "./PageScreen.tsx";

/** Every friend's result, for which there may be no room beside the game. */
export function FriendsScreen({ contest, onClose }: { contest: Contest; onClose(): void }): ReactNode {
  return (
    <PageScreen
      title="Friends"
      lines={contest.lines}
      bindings={[{ keys: ["q", "escape", "f"], label: "back", run: onClose }]}
    />
  );
}

export function friendsKey(run: () => void): Binding {
  return { keys: ["f"], label: "friends", help: "your friends' results", run };
}
