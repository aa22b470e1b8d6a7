import { type ReactNode, useState } from "react";
import { useSession } from "../shell/session.ts";
import { isComposing } from "../ui/keys.ts";
import { Page } from "../ui/Page.tsx";

export function OpenScreen(): ReactNode {
  const session = useSession();
  const [text, setText] = useState("");
  const [problem, setProblem] = useState("");
  return (
    <Page title="Open a code" isNarrow>
      <form
        className="card"
        onSubmit={(event) => {
          event.preventDefault();
          const code = session.run.codeIn(text);
          if (code.ok) session.open({ code: code.value });
          else setProblem(code.message);
        }}
      >
        <label className="field">
          A share code, a link, or a whole message that holds one
          <textarea
            rows={4}
            value={text}
            onKeyDown={(event) => {
              if (event.key !== "Enter" || event.shiftKey || isComposing(event.nativeEvent)) return;
              event.preventDefault();
              event.currentTarget.form?.requestSubmit();
            }}
            onChange={(event) => {
              setText(event.target.value);
              setProblem("");
            }}
            autoComplete="off"
            spellCheck={false}
            required
          />
        </label>
        <p role="alert" className="bad small">
          {problem}
        </p>
        <button type="submit" className="button primary">
          Open
        </button>
      </form>
    </Page>
  );
}
