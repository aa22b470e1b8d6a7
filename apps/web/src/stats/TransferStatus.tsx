import type { TransferController } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { useWatch } from "../ui/use-watch.ts";

/** How far an export or import has come, or how it went. */
export function TransferStatus({ transfer }: { readonly transfer: TransferController }): ReactNode {
  const { progress, report } = useWatch(transfer);
  return (
    <>
      <p role="status" className={`small problem ${report?.isGood === false ? "bad" : "good"}`}>
        {report?.text ?? (progress && `${progress.task}…`)}
      </p>
      {progress && <progress aria-label={progress.text} value={progress.share} />}
    </>
  );
}
