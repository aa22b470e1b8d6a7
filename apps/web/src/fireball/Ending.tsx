import type { FireballScene } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { Headline } from "../ui/Headline.tsx";
import { Medal } from "../ui/Medal.tsx";

interface Props {
  readonly ending: NonNullable<FireballScene["ending"]>;
  readonly children: ReactNode;
}

export function Ending({ ending: { medal, headline, line }, children }: Props): ReactNode {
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
