import {
  EraseController,
  eraseWords,
  type LossMark,
  ok,
  type Removal,
  type Result,
} from "@tinderbox/engine/play";
import { type ReactNode, useEffect, useState } from "react";
import { erasingChannel, restartAtHome } from "../shell/erasing.ts";
import { removeOwnKeys } from "../shell/local-store.ts";
import { useSession } from "../shell/session.ts";
import { useTransfer } from "../stats/use-transfer.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { QuestionDialog } from "../ui/QuestionDialog.tsx";
import { useWatch } from "../ui/use-watch.ts";

/** For other tabs to hear the message. None answers, since nothing tells how many there are. */
const HEARING_MILLISECONDS = 300;

function stopOthers(): Promise<void> {
  erasingChannel.postMessage("erasing");
  return new Promise((resolve) => setTimeout(resolve, HEARING_MILLISECONDS));
}

function removeOwnData(lossMark: LossMark, keep: readonly string[]): Removal {
  lossMark.clear();
  const isWhole = [removeOwnKeys(() => localStorage, keep), removeOwnKeys(() => sessionStorage)].every(
    Boolean,
  );
  erasingChannel.postMessage("erased");
  return { isWhole, lines: isWhole ? [] : [eraseWords.storageStays()] };
}

function Steps({ erase, progress }: { erase: EraseController; progress: ReactNode }): ReactNode {
  const scene = useWatch(erase);
  const keep = (): void => void erase.answer({ kind: "cancel" });
  // The run is closed, so a player who leaves by another way, even before erasing has ended, needs a new one too.
  useEffect(
    () => () => {
      if (erase.getSnapshot().step === "erased") restartAtHome();
      else if (erase.getSnapshot().step === "erasing") erase.subscribe(restartAtHome);
    },
    [erase],
  );

  switch (scene.step) {
    case "offer":
    case "exporting":
      return (
        <Dialog title={eraseWords.title()} onClose={keep}>
          <p>{eraseWords.offer()}</p>
          <p role="status" className="small problem bad">
            {scene.step === "offer" && scene.problems.join(" ")}
          </p>
          {progress}
          <div className="buttons even">
            <Button look="primary" onClick={() => void erase.export()}>
              {eraseWords.exportFirst()}
            </Button>
            <Button onClick={() => erase.skipExport()}>{eraseWords.skipExport()}</Button>
          </div>
        </Dialog>
      );
    case "question":
      return <QuestionDialog question={scene.question} onAnswer={(answer) => void erase.answer(answer)} />;
    case "kept":
      return null;
    case "erasing":
    case "erased": {
      const isDone = scene.step === "erased";
      return (
        <Dialog key="outcome" title={eraseWords.title()} onClose={() => isDone && restartAtHome()}>
          <p role="status">{isDone ? scene.lines.join(" ") : eraseWords.erasing()}</p>
          <Button look="primary" disabled={!isDone} onClick={restartAtHome}>
            {eraseWords.startAgain()}
          </Button>
        </Dialog>
      );
    }
  }
}

export function Erase(): ReactNode {
  const { run, lossMark } = useSession();
  const { transfer, save, progress } = useTransfer();
  const [erase, setErase] = useState<EraseController | null>(null);
  const saveExport = (): Promise<Result<string>> => save().then(() => ok(eraseWords.checkDownload()));
  const removeKeys = (keep: readonly string[]): Removal => removeOwnData(lossMark, keep);
  const bar = progress && <progress aria-label={progress.text} value={progress.share} />;
  return (
    <div className="buttons">
      <Button
        onClick={() => setErase(new EraseController(run, transfer, { saveExport, stopOthers, removeKeys }))}
      >
        {eraseWords.title()}
      </Button>
      {erase && <Steps erase={erase} progress={bar} />}
    </div>
  );
}
