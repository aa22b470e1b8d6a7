import type { ReactNode } from "react";
import { Button } from "../ui/Button.tsx";
import { statsPageWords } from "../words/stats-page.ts";
import { TransferStatus } from "./TransferStatus.tsx";
import { useTransfer } from "./use-transfer.ts";

/** Import it only from a late screen, to keep it out of the first script. Its children are the buttons beside it. */
export function ExportButton({ children }: { readonly children?: ReactNode }): ReactNode {
  const { transfer, save } = useTransfer();
  return (
    <>
      <div className="buttons">
        <Button onClick={save}>{statsPageWords.export()}</Button>
        {children}
      </div>
      <TransferStatus transfer={transfer} />
    </>
  );
}
