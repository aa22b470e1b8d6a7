import type { DiceScene, Sharing } from "@tinderbox/engine/play";
import { type ReactNode, useState } from "react";
import type { Binding } from "../../ui/bindings.tsx";
import { keysWords } from "../../words/keys.ts";
import { screensWords } from "../../words/screens.ts";
import { FriendsScreen, friendsKey } from "../FriendsScreen.tsx";
import { PageScreen } from "../PageScreen.tsx";
import { ShareScreen } from "../ShareScreen.tsx";

/** The pages that open over the dice, alone or at a table, and the keys that open them. */
export function usePages(
  match: { share(): Sharing },
  { contest, reviewWait }: Pick<DiceScene, "contest" | "reviewWait">,
  opensReview: boolean,
  dispatch: (action: { kind: "review" }) => void,
  drawReview: (back: Binding) => ReactNode,
): { page: ReactNode; keys: Record<"review" | "friends" | "share", Binding> } {
  const [shown, show] = useState<"review" | "share" | "friends" | null>(opensReview ? "review" : null);
  const close = (): void => show(null);

  function openReview(): void {
    dispatch({ kind: "review" });
    show("review");
  }

  function drawPage(): ReactNode {
    if (shown === "share") return <ShareScreen match={match} onClose={close} />;
    if (shown === "friends" && contest) return <FriendsScreen contest={contest} onClose={close} />;
    if (shown !== "review") return null;
    const back = { keys: ["q", "escape", "v"], label: keysWords.back(), run: close };
    if (!reviewWait) return drawReview(back);
    const retry = reviewWait.hasFailed === true && {
      keys: ["enter"],
      label: keysWords.tryAgain(),
      run: openReview,
    };
    return <PageScreen title={screensWords.review()} lines={[reviewWait.text]} bindings={[retry, back]} />;
  }

  return {
    page: drawPage(),
    keys: {
      review: { keys: ["v"], label: keysWords.review(), run: openReview },
      friends: friendsKey(() => show("friends")),
      share: { keys: ["e"], label: keysWords.share(), run: () => show("share") },
    },
  };
}
