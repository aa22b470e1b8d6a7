import { resolve } from "node:path";
import { setImmediate } from "node:timers/promises";
import {
  EraseController,
  eraseWords,
  ok,
  printable,
  refuse,
  TransferController,
} from "@tinderbox/engine/play";
import { type ReactNode, useEffect, useState } from "react";
import { BadInput } from "../commands/bad-input.ts";
import { freePath, writeNewFile } from "../storage/new-file.ts";
import { useWatch } from "../ui/use-watch.ts";
import { PageScreen } from "./PageScreen.tsx";
import { useScreenContext } from "./screen-context.ts";

const spaced = (paragraphs: readonly string[]): string[] =>
  paragraphs.flatMap((text) => [text, ""]).slice(0, -1);

export function EraseScreen({ onKeep }: { onKeep(): void }): ReactNode {
  const { run, exportFolder, eraseFiles, restart } = useScreenContext();
  const [transfer] = useState(() => new TransferController(run, setImmediate));
  const [erase] = useState(
    () =>
      new EraseController(run, transfer, {
        async saveExport() {
          const text = await transfer.export();
          // No key has a name like this, so the file is safe even in the folder of saves.
          const path = freePath(resolve(exportFolder), `tinderbox-${run.today}`);
          try {
            writeNewFile(path, text);
          } catch (error) {
            if (error instanceof BadInput) return refuse("bad-export", error.message);
            throw error;
          }
          return ok(eraseWords.inFile({ file: printable(path) }));
        },
        removeKeys: eraseFiles,
        warning: eraseWords.closeOthers(),
      }),
  );
  const scene = useWatch(erase);
  const { progress } = useWatch(transfer);
  useEffect(() => erase.subscribe(() => erase.getSnapshot().step === "kept" && onKeep()), [erase, onKeep]);

  const title = eraseWords.title();
  const keep = {
    keys: ["n", "enter", "escape", "q"],
    label: eraseWords.keep(),
    run: () => void erase.answer({ kind: "cancel" }),
  };
  switch (scene.step) {
    case "offer": {
      const bindings = [
        { keys: ["e"], label: eraseWords.exportFirst(), run: () => void erase.export() },
        { keys: ["x"], label: eraseWords.skipExport(), run: () => erase.skipExport() },
        keep,
      ];
      return (
        <PageScreen
          title={title}
          lines={spaced([eraseWords.offer(), ...scene.problems])}
          bindings={bindings}
        />
      );
    }
    case "exporting":
      return <PageScreen title={title} lines={[progress?.text ?? ""]} bindings={[keep]} />;
    case "question": {
      const { text, details, ask, yes } = scene.question;
      // With `shown` it cannot be clicked, so a double click on the key before it does not erase.
      const confirm = {
        keys: ["y"],
        shown: "y",
        label: yes,
        run: () => void erase.answer({ kind: "confirm" }),
      };
      return (
        <PageScreen
          title={title}
          lines={spaced([...details, `${text} ${ask} (y/n)`])}
          bindings={[keep, confirm]}
        />
      );
    }
    case "kept":
      return null;
    case "erasing":
      return <PageScreen title={title} lines={[eraseWords.erasing()]} bindings={[]} />;
    case "erased": {
      const again = { keys: ["enter", "escape", "q"], label: eraseWords.startAgain(), run: restart };
      return <PageScreen title={title} lines={scene.lines} bindings={[again]} />;
    }
  }
}
