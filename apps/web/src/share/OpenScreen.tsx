import { type ReactNode, useState } from "react";
import { useSession } from "../shell/session.ts";
import { isComposing } from "../ui/keys.ts";
import { Page } from "../ui/Page.tsx";
import { siteWords } from "../words/site.ts";

export default function OpenScreen(): ReactNode {
  const session = useSession();
  const [text, setText] = useState("");
  const [problem, setProblem] = useState("");
  return (
    <Page title={siteWords.openCode()} isNarrow>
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
