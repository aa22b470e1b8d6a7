import type { Cannon, FireballAction, LessonScene, PlayScene } from "@tinderbox/engine/play";
import { TYPED } from "../../typed.ts";
import { arrows, type Binding, type Bindings, key } from "../../ui/bindings.tsx";
import { keyHelpWords } from "../../words/key-help.ts";
import { keysWords } from "../../words/keys.ts";

type Dispatch = (action: { kind: "paths" | "undo" | "redo" | "clear-all" | "mark-maybes" }) => void;

export function pathsKey({ can }: PlayScene, dispatch: Dispatch): Binding {
  return key("p", keysWords.paths(), keyHelpWords.paths(), can.play, () => dispatch({ kind: "paths" }));
}

/** A hint's details have the same key. They keep it on advice to fire, which leaves nothing to draw. */
function canDraw({ board, can, hint }: PlayScene, cannon: Cannon | null): boolean {
  if (hint?.details && [...board.cannons.values()].some(({ isAdvised }) => isAdvised)) return false;
  return can.play && cannon !== null && board.cannons.get(cannon)?.marker !== null;
}

export function drawKey(
  play: PlayScene,
  cannon: Cannon | null,
  dispatch: (action: FireballAction) => void,
): Binding {
  return key(
    "d",
    keysWords.draw(),
    keyHelpWords.draw(),
    canDraw(play, cannon),
    () => cannon && dispatch({ kind: "begin-route", cannon }),
  );
}

/** While a route is being drawn, these are the only keys. */
export function steeringKeys(
  { board }: PlayScene,
  dispatch: (action: FireballAction) => void,
): Binding[] | null {
  if (board.route === null) return null;
  return [
    arrows("←↑↓→", keysWords.steer(), (direction) => dispatch({ kind: "steer", direction })),
    {
      keys: ["enter", " "],
      label: keysWords.keepRoute(),
      run: () => dispatch({ kind: "keep-route", tool: "post" }),
    },
    {
      keys: ["m"],
      label: keysWords.keepAsMaybes(),
      run: () => dispatch({ kind: "keep-route", tool: "maybe" }),
    },
    {
      keys: ["escape", "q"],
      shown: "esc",
      label: keysWords.dropRoute(),
      run: () => dispatch({ kind: "drop-route" }),
    },
  ];
}

/** The keys that change marks wherever the cursor is. */
export function markKeys({ can }: PlayScene, dispatch: Dispatch): Binding[] {
  return [
    key("u", keysWords.undo(), keyHelpWords.undoMark(TYPED), can.undo, () => dispatch({ kind: "undo" })),
    key("r", keysWords.redo(), "", can.redo, () => dispatch({ kind: "redo" })),
    key("z", keysWords.clear(), "", can.play, () => dispatch({ kind: "clear-all" })),
    key("s", keysWords.toPosts(), "", can.play, () => dispatch({ kind: "mark-maybes" })),
  ];
}

/** The keys for hints, odds and a lesson's pages. */
export function coachKeys(
  play: PlayScene,
  lesson: LessonScene | null,
  cannon: Cannon | null,
  dispatch: (action: FireballAction) => void,
): Bindings {
  const { can, hint } = play;
  const keyFor = (name: string, label: string, action: FireballAction): Binding =>
    key(name, label, "", true, () => dispatch(action));
  return [
    key(
      "i",
      hint?.moreLabel ?? (hint?.isProof ? keysWords.goOn() : keysWords.hint()),
      keyHelpWords.hint(TYPED),
      can.play || (can.fire && lesson?.isDone === false),
      () => dispatch({ kind: "hint" }),
    ),
    hint?.canGoBack === true && keyFor("b", keysWords.back(), { kind: "hint-back" }),
    lesson?.page?.canGoBack === true && keyFor("b", keysWords.back(), { kind: "hint-back" }),
    lesson?.askedAbout != null &&
      keyFor("b", keysWords.comesBack(), { kind: "fire", cannon: lesson.askedAbout }),
    hint?.offersProof === true && keyFor("t", keysWords.proveIt(), { kind: "prove" }),
    hint?.details != null && !canDraw(play, cannon) && keyFor("d", keysWords.details(), { kind: "details" }),
    key(
      "a",
      hint?.main?.kind === "apply" ? hint.main.label : keysWords.apply(),
      keyHelpWords.apply(),
      can.apply,
      () => dispatch({ kind: "apply" }),
    ),
    hint !== null && {
      ...keyFor("escape", hint.isProof ? keysWords.theIdea() : keysWords.hideHint(), {
        kind: hint.isProof ? "leave-proof" : "hide-hint",
      }),
      shown: "esc",
    },
    // A twist has no odds, and its rule needs their row in the help.
    play.words.rule === null &&
      key("o", keysWords.odds(), keyHelpWords.odds(), can.odds, () => dispatch({ kind: "odds" })),
  ];
}
