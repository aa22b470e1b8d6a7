import {
  type FireballMatch,
  type PaperRiddle,
  paperOfMatch,
  paperRules,
  publicSite,
} from "@tinderbox/engine/play";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { PaperBoard } from "../print/PaperBoard.tsx";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { download } from "../ui/download.ts";
import { riddlePictureWords } from "../words/riddle-picture.ts";
import { sitePlayWords } from "../words/site-play.ts";
import { drawPicture, type Row } from "./riddle-picture.ts";
import { thisSite } from "./this-site.ts";
import "../print/paper.css";

function rowsOf(riddle: PaperRiddle, result: string | undefined, boards: readonly SVGSVGElement[]): Row[] {
  const { title, goal, rules, twistRule, code } = riddle;
  const site = publicSite(thisSite());
  const rule = rules === "fireball" ? riddlePictureWords.rule() : riddlePictureWords.ruleAbsorbs();
  return [
    { text: riddlePictureWords.heading({ title }), size: 44 },
    { text: goal, size: 76, isHeading: true },
    { boards: boards.slice(0, 1), size: 960 },
    ...(twistRule ? [{ text: twistRule, size: 38 }] : []),
    { text: rule, size: 38 },
    { boards: boards.slice(1), size: 220 },
    ...(result ? [{ text: riddlePictureWords.myResult({ result }), size: 48, isHeading: true }] : []),
    { text: site ? riddlePictureWords.playAt({ site }) : sitePlayWords.paperCode({ code }), size: 38 },
  ];
}

interface Props {
  readonly match: FireballMatch;
  onClose(): void;
}

/** The unsolved riddle, to be solved in a chat. It is drawn before Send, which must share straight after its tap. */
export default function PictureDialog({ match, onClose }: Props): ReactNode {
  const [riddle] = useState(() => paperOfMatch(match));
  const boards = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const [files, setFiles] = useState<[File]>();
  const [hasFailed, setFailed] = useState(false);
  useEffect(() => {
    if (!canvas.current || !boards.current) return;
    const rows = rowsOf(riddle, match.share().outcome, [...boards.current.querySelectorAll("svg")]);
    drawPicture(canvas.current, rows).then(
      (file) => setFiles([file]),
      () => setFailed(true),
    );
  }, [riddle, match]);
  const canSend = files && navigator.canShare?.({ files });

  function send(): void {
    if (canSend) navigator.share({ files }).catch(({ name }) => name === "AbortError" || download(files[0]));
    else if (files) download(files[0]);
  }

  return (
    <Dialog title={sitePlayWords.sharePicture()} onClose={onClose}>
      <div ref={boards} className="paper" hidden>
        <PaperBoard {...riddle} />
        {paperRules(riddle.rules).examples.map(({ caption, ...diagram }) => (
          <PaperBoard key={caption} {...diagram} hasNames={false} />
        ))}
      </div>
      <canvas
        ref={canvas}
        role="img"
        aria-label={riddle.description}
        style={{ maxWidth: "100%", maxHeight: "62dvh", margin: "auto" }}
      />
      {files && (
        <Button look="primary" onClick={send}>
          {canSend ? riddlePictureWords.send() : riddlePictureWords.save()}
        </Button>
      )}
      {hasFailed && <p role="alert">{riddlePictureWords.failed()}</p>}
    </Dialog>
  );
}
