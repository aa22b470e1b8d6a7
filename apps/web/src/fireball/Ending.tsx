import type { EndingButton, FireballScene } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { linkToRequest } from "../shell/destination.ts";
import { useSession } from "../shell/session.ts";
import { Button } from "../ui/Button.tsx";
import { Headline } from "../ui/Headline.tsx";
import { Medal } from "../ui/Medal.tsx";

type EndingScene = NonNullable<FireballScene["ending"]>;

export function Ending({
  ending: { medal, headline, line },
  children,
}: {
  ending: EndingScene;
  children: ReactNode;
}): ReactNode {
  return (
    <div className="play-ending">
      {medal && <Medal medal={medal} />}
      <div>
        <Headline>{headline}</Headline>
        <p role="status">{line}</p>
        {children}
      </div>
    </div>
  );
}

export function EndingButtons({
  buttons,
  onShare,
  onNext,
  onHideBack,
}: {
  buttons: readonly EndingButton[];
  onShare(): void;
  onNext(): void;
  onHideBack(): void;
}): ReactNode {
  const session = useSession();
  function choose(button: EndingButton): void {
    if ("request" in button) session.go(linkToRequest(button.request));
    else if (button.kind === "review") session.openReview();
    else if (button.kind === "share") onShare();
    else if (button.kind === "hide-back") onHideBack();
    else onNext();
  }
  return buttons.map((button, at) => (
    <Button
      key={button.kind}
      look={at === 0 ? "primary" : undefined}
      className={at === 0 ? "whole-row" : ""}
      onClick={() => choose(button)}
    >
      {button.label}
    </Button>
  ));
}
