import {
  capitalised,
  FIREBALL_RULES,
  FIREBALL_RULES_NAMES,
  type FireballOptions,
  type FireballView,
  LEVEL_NAMES,
  LEVELS,
  POST_COUNTS,
  parseFireballOptions,
  SIZES,
  TUTORIAL_OPTIONS,
} from "@tinderbox/engine/play";
import { type ReactNode, useState } from "react";
import { linkTo } from "../shell/address.ts";
import { useSession } from "../shell/session.ts";
import { Dialog } from "../ui/Dialog.tsx";

export default function NewPuzzleDialog({
  view,
  onClose,
}: {
  view: FireballView;
  onClose(): void;
}): ReactNode {
  const session = useSession();
  const [problem, setProblem] = useState<string | null>(null);

  function start(options: FireballOptions): void {
    const request = parseFireballOptions(options);
    if (request.ok) session.go(linkTo("fireball", options), true);
    else setProblem(request.message);
  }

  const choice = (name: string, detail: string, options: FireballOptions): ReactNode => (
    <button key={name} type="button" className="button choice" onClick={() => start(options)}>
      {name} <small>{detail}</small>
    </button>
  );

  return (
    <Dialog title="New puzzle" onClose={onClose}>
      <div className="choices">
        {LEVEL_NAMES.map((level) => {
          const { size, postCount, shotLimit } = LEVELS[level];
          return choice(capitalised(level), `${size} × ${size}, ${postCount} posts, ${shotLimit} shots`, {
            level,
          });
        })}
        {choice("Tutorial", "The posts are showing", TUTORIAL_OPTIONS)}
        {choice("Black Box", "Shots cost points", { rules: "black-box" })}
      </div>
      {!view.isOver && view.shots.length > 0 && (
        <p className="muted small">The puzzle that you are on is kept, under Stats.</p>
      )}
      <details>
        <summary>Custom board</summary>
        <form
          className="stack"
          onSubmit={(event) => {
            event.preventDefault();
            const filled = [...new FormData(event.currentTarget)].filter(
              ([, value]) => String(value).trim() !== "",
            );
            start(Object.fromEntries(filled));
          }}
        >
          <div className="fields">
            <label className="field">
              Size, {SIZES.min}–{SIZES.max}
              <input name="size" inputMode="numeric" defaultValue={view.size} />
            </label>
            <label className="field">
              Posts, {POST_COUNTS.min}–{POST_COUNTS.max}
              <input name="posts" inputMode="numeric" defaultValue={view.postCount} />
            </label>
            <label className="field">
              Shots
              <input name="shots" inputMode="numeric" placeholder="No limit" />
            </label>
          </div>
          <label className="field">
            Rules
            <select name="rules" defaultValue={view.rules}>
              {FIREBALL_RULES_NAMES.map((rules) => (
                <option key={rules} value={rules}>
                  {FIREBALL_RULES[rules].title}
                </option>
              ))}
            </select>
          </label>
          <p role="alert" className="bad small">
            {problem}
          </p>
          <button type="submit" className="button primary">
            Deal this board
          </button>
        </form>
      </details>
      <a href="#/make">Make your own puzzle</a>
    </Dialog>
  );
}
