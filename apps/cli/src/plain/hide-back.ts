import type { Cell, FireballMatch } from "@tinderbox/engine/play";
import { EditorController, hidingBack, shareSceneOf } from "@tinderbox/engine/play";
import { type PlainContext, untilAnswered, whileListening } from "./converse.ts";

/** Says what the editor makes of the posts, and prints the message for the friend if there are enough. */
export function hideBack(
  { run, coach, prompter, site }: PlainContext,
  match: FireballMatch,
  posts: readonly Cell[],
): Promise<void> {
  const editor = new EditorController({ ...hidingBack(match, posts), saves: run.saves }, coach);
  return whileListening(
    prompter,
    editor,
    () => [],
    async () => {
      await untilAnswered(null, editor);
      editor.dispatch({ kind: "share" });
      const { verdict, sharing } = editor.getSnapshot().scene;
      if (sharing === null)
        prompter.say(verdict.text, "Type hide and all of the cells, with spaces between them.");
      else prompter.say(verdict.text, "Send this to your friend:", "", ...shareSceneOf(sharing, site).lines);
    },
  );
}
