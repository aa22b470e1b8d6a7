import type { Sharing } from "@tinderbox/engine/play";
import { shareSceneOf } from "@tinderbox/engine/play";
import { type ReactNode, useEffect, useState } from "react";
import { keysWords } from "../words/keys.ts";
import { screensWords } from "../words/screens.ts";
import { PageScreen } from "./PageScreen.tsx";
import { useScreenContext } from "./screen-context.ts";

export function ShareScreen({ match, onClose }: { match: { share(): Sharing }; onClose(): void }): ReactNode {
  const { site, controls, settings } = useScreenContext();
  const [sharing] = useState(() => match.share());
  const [hasCopied, setCopied] = useState(false);
  const { gameCode } = sharing;
  const { message, lines } = shareSceneOf(sharing, site);

  // Not every terminal has a clipboard to offer, so leave the mouse free to select the text.
  useEffect(() => {
    controls.setMouse(false);
    return () => controls.setMouse(settings.getSnapshot().mouse);
  }, [controls, settings]);

  function copy(text: string): void {
    controls.copy(text);
    setCopied(true);
  }

  return (
    <PageScreen
      title={screensWords.share()}
      lines={lines}
      message={hasCopied ? { text: screensWords.copied() } : null}
      bindings={[
        { keys: ["c"], label: keysWords.copyForAChat(), run: () => copy(message.join("\n")) },
        gameCode !== null && { keys: ["g"], label: keysWords.copyTheGameCode(), run: () => copy(gameCode) },
        { keys: ["q", "escape"], label: keysWords.back(), run: onClose },
      ]}
    />
  );
}
