import {
  exportGames,
  importGames,
  MOST_IMPORT_MEGABYTES,
  type Result,
  type Run,
  refuse,
} from "@tinderbox/engine/play";
import { type ReactNode, useRef, useState } from "react";
import { useSession } from "../shell/session.ts";
import { Button } from "../ui/Button.tsx";

function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

async function importFile(run: Run, file: File): Promise<Result<string>> {
  if (file.size > MOST_IMPORT_MEGABYTES * 1_000_000) {
    return refuse(
      "too-large",
      `Nothing was imported. The file is over the limit of ${MOST_IMPORT_MEGABYTES} MB.`,
    );
  }
  const text = await file
    .arrayBuffer()
    .then((bytes) => new TextDecoder("utf-8", { fatal: true }).decode(bytes))
    .catch(() => null);
  return text === null
    ? refuse("not-text", "Nothing was imported. The file is not UTF-8 text.")
    : importGames(run, text);
}

export function Transfer(): ReactNode {
  const session = useSession();
  const { run } = session;
  const picker = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<Result<string> | null>(null);

  function save(): void {
    const { text, missing } = exportGames(run);
    download(`tinderbox-${run.today}.json`, text);
    setOutcome(missing === null ? null : refuse("incomplete", missing));
  }

  return (
    <section className="card">
      <h2>Move your games</h2>
      <p className="muted small">
        They are kept in this browser only, and a browser may clear a site that goes unused. An export is a
        backup, and opens in any other browser and in the terminal game.
      </p>
      <div className="buttons">
        <Button onClick={save}>Export</Button>
        <Button onClick={() => picker.current?.click()}>Import</Button>
      </div>
      <input
        ref={picker}
        type="file"
        hidden
        onChange={async ({ target }) => {
          const file = target.files?.[0];
          if (file === undefined) return;
          setOutcome(await importFile(run, file));
          // So that choosing the same file again is noticed.
          target.value = "";
          session.noteStorageChange();
          session.askToKeepData();
        }}
      />
      <p role="status" className={`small problem ${outcome?.ok ? "good" : "bad"}`}>
        {outcome?.ok ? outcome.value : outcome?.message}
      </p>
    </section>
  );
}
