import type { FireballAction, LessonScene, PlayScene } from "@tinderbox/engine/play";
import { type Binding, type Bindings, key } from "../../ui/bindings.tsx";

type Dispatch = (action: { kind: "paths" | "undo" | "redo" | "clear-all" | "mark-maybes" }) => void;

export function pathsKey({ can }: PlayScene, dispatch: Dispatch): Binding {
  return key("p", "paths", "draw your shots through your own marks", can.play, () =>
    dispatch({ kind: "paths" }),
  );
}

/** The keys that change marks wherever the cursor is. */
export function markKeys({ can }: PlayScene, dispatch: Dispatch): Binding[] {
  return [
    key("u", "undo", "take back a mark; r redoes, z clears all, s makes maybes posts", can.undo, () =>
      dispatch({ kind: "undo" }),
    ),
    key("r", "redo", "", can.redo, () => dispatch({ kind: "redo" })),
    key("z", "clear", "", can.play, () => dispatch({ kind: "clear-all" })),
    key("s", "to posts", "", can.play, () => dispatch({ kind: "mark-maybes" })),
  ];
}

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
