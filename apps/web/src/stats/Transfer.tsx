import type { TransferController } from "@tinderbox/engine/play";
import { type ReactNode, useEffect, useRef } from "react";
import { useSession } from "../shell/session.ts";
import { Button } from "../ui/Button.tsx";
import { statsPageWords } from "../words/stats-page.ts";
import { TransferStatus } from "./TransferStatus.tsx";
import { useTransfer } from "./use-transfer.ts";

async function importFile(transfer: TransferController, file: File): Promise<void> {
  if (file.size > transfer.mostMegabytes * 1_000_000) return transfer.refuseFile("too-large");
  const text = await file
    .arrayBuffer()
    .then((bytes) => new TextDecoder("utf-8", { fatal: true }).decode(bytes))
    .catch(() => null);
  return text === null ? transfer.refuseFile("not-text") : transfer.import(text);
}

export function Transfer(): ReactNode {
  const session = useSession();
  const picker = useRef<HTMLInputElement>(null);
  const status = useRef<HTMLDivElement>(null);
  const { transfer, isBusy, progress, report, save } = useTransfer();
  const news = report ?? progress?.task;

  // Imported games lengthen the page above, and push this card out of sight. So the view follows it until the player acts.
  useEffect(() => {
    if (news === undefined) return;
    const show = (): void => status.current?.scrollIntoView({ block: "center" });
    const growth = new ResizeObserver(show);
    growth.observe(status.current?.closest("main") ?? document.body);
    const inputs = new AbortController();
    for (const type of ["pointerdown", "wheel", "keydown"])
      addEventListener(type, () => growth.disconnect(), { signal: inputs.signal, passive: true });
    return () => {
      growth.disconnect();
      inputs.abort();
    };
  }, [news]);

  return (
    <section className="card">
      <h2>{statsPageWords.transfer()}</h2>
      <p className="muted small">{statsPageWords.transferNote()}</p>
      <div className="buttons">
        <Button onClick={save}>{statsPageWords.export()}</Button>
        <Button onClick={() => isBusy || picker.current?.click()}>{statsPageWords.import()}</Button>
      </div>
      <input
        ref={picker}
        type="file"
        hidden
        onChange={async ({ target }) => {
          const file = target.files?.[0];
          if (file === undefined) return;
          await importFile(transfer, file);
          // So that choosing the same file again is noticed.
          target.value = "";
          session.noteStorageChange();
          session.askToKeepData();
          session.makeRoom();
        }}
      />
      <div ref={status}>
        <TransferStatus transfer={transfer} />
      </div>
    </section>
  );
}
