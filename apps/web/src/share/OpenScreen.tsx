import { type ReactNode, useEffect, useState } from "react";
import { useSession } from "../shell/session.ts";
import { isComposing } from "../ui/keys.ts";
import { Page } from "../ui/Page.tsx";
import { siteWords } from "../words/site.ts";

/** With a `code`, it stands in only until the script that reads codes has come. */
export default function OpenScreen({ code }: { code?: string }): ReactNode {
  const session = useSession();
  const [text, setText] = useState("");
  const [problem, setProblem] = useState("");
  useEffect(() => {
    if (code !== undefined) session.settle(session.run.open({ code }));
  }, [session, code]);
  if (code !== undefined) return null;
  return (
    <Page title={siteWords.openCode()} isNarrow>
      <form
        className="card"
        onSubmit={(event) => {
          event.preventDefault();
          const found = session.run.codeIn(text);
          if (found.ok) session.open({ code: found.value });
          else setProblem(found.message);
        }}
      >
        <label className="field">
          {siteWords.codeField()}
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
          {siteWords.open()}
        </button>
      </form>
    </Page>
  );
}
