import { TransferController } from "@tinderbox/engine/play";
import { useState } from "react";
import { useSession } from "../shell/session.ts";
import { download } from "../ui/download.ts";
import { letPageDraw } from "../ui/let-page-draw.ts";
import { useWatch } from "../ui/use-watch.ts";

type Transferring = ReturnType<TransferController["getSnapshot"]> & {
  readonly transfer: TransferController;
  /** Downloads an export. */
  readonly save: () => Promise<void>;
};

export function useTransfer(): Transferring {
  const { run } = useSession();
  const [transfer] = useState(() => new TransferController(run, letPageDraw));
  const scene = useWatch(transfer);
  async function save(): Promise<void> {
    if (scene.isBusy) return;
    const text = await transfer.export();
    download(new File([text], `tinderbox-${run.today}.json`, { type: "application/json" }));
  }
  return { ...scene, transfer, save };
}
