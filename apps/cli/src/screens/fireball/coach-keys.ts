import type { FireballAction, LessonScene, PlayScene } from "@tinderbox/engine/play";
import { type Binding, type Bindings, key } from "../../ui/bindings.tsx";

/** The keys for hints, odds and a lesson's pages. */
export function coachKeys(
  { can, hint }: PlayScene,
  lesson: LessonScene | null,
  dispatch: (action: FireballAction) => void,
): Bindings {
  const keyFor = (name: string, label: string, action: FireballAction): Binding =>
    key(name, label, "", true, () => dispatch(action));
  return [
    key(
      "i",
      hint?.moreLabel?.toLowerCase() ?? (hint?.isProof ? "go on" : "hint"),
      "a hint (no record); i reads on, b back, t proves it, d details",
      can.play || (can.fire && lesson?.isDone === false),
      () => dispatch({ kind: "hint" }),
    ),
    hint?.canGoBack === true && keyFor("b", "back", { kind: "hint-back" }),
    lesson?.page?.canGoBack === true && keyFor("b", "back", { kind: "hint-back" }),
    lesson?.askedAbout != null && keyFor("b", "comes back", { kind: "fire", cannon: lesson.askedAbout }),
    hint?.canProve === true && keyFor("t", "prove it", { kind: "prove" }),
    hint?.details != null && keyFor("d", "details", { kind: "details" }),
    key("a", "apply", "do what the hint says", can.apply, () => dispatch({ kind: "apply" })),
    hint !== null && {
      ...keyFor("escape", hint.isProof ? "the idea" : "hide", {
        kind: hint.isProof ? "leave-proof" : "hide-hint",
      }),
      shown: "esc",
    },
    key("o", "odds", "show or hide each cell's odds; the game then sets no record", can.odds, () =>
      dispatch({ kind: "odds" }),
    ),
  ];
}
