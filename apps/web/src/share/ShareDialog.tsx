import { type Sharing, shareSceneOf } from "@tinderbox/engine/play";
import { type ReactNode, useRef, useState } from "react";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { sitePlayWords } from "../words/site-play.ts";
import "./share.css";

interface CopyProps {
  readonly label: string;
  readonly text: string;
  readonly isMain?: boolean;
}

/** The text is always there to select, since a page may have no clipboard or no leave to use it. */
function Copyable({ label, text, isMain }: CopyProps): ReactNode {
  const field = useRef<HTMLTextAreaElement>(null);
  const [status, setStatus] = useState("");

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setStatus(sitePlayWords.copied());
    } catch {
      field.current?.select();
      setStatus(sitePlayWords.copyYourself());
    }
  }

  return (
    <div className={isMain ? "copyable main" : "copyable"}>
      <label className="field">
        {label}
        <textarea
          ref={field}
          readOnly
          rows={isMain ? text.split("\n").length + 1 : 1}
          value={text}
          onFocus={(event) => event.target.select()}
        />
      </label>
      <Button
        look={isMain ? "primary" : undefined}
        aria-label={sitePlayWords.copyField({ field: label })}
        onClick={copy}
      >
        {sitePlayWords.copy()}
      </Button>
      <p role="status" className="muted small">
        {status}
      </p>
    </div>
  );
}

interface Props {
  readonly sharing: Sharing;
  /** The address that links start with. */
  readonly site: string;
  onClose(): void;
}

export function ShareDialog({ sharing, site, onClose }: Props): ReactNode {
  const { label, message, others, note } = shareSceneOf(sharing, site);
  return (
    <Dialog title={sitePlayWords.share()} onClose={onClose}>
      <Copyable isMain label={label} text={message.join("\n")} />
      <details>
        <summary>{sitePlayWords.otherCodes()}</summary>
        <div className="stack">
          {others.map((other) => (
            <Copyable key={other.label} {...other} />
          ))}
        </div>
      </details>
      {note !== null && <p className="muted small">{note}</p>}
    </Dialog>
  );
}
