import { TransferController } from "@tinderbox/engine/play";
import { useState } from "react";
import { useSession } from "../shell/session.ts";
import { download } from "../ui/download.ts";
import { useWatch } from "../ui/use-watch.ts";

type Transferring = ReturnType<TransferController["getSnapshot"]> & {
  readonly transfer: TransferController;
  /** Downloads an export. */
  readonly save: () => Promise<void>;
};

/** A timer would crawl while the tab is out of sight. */
function letPageDraw(): Promise<unknown> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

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
