import { loadWords } from "@tinderbox/engine/play";
import { type ReactNode, useEffect, useState } from "react";

type Screen<Props> = (props: Props) => ReactNode;

/** A screen's script or words could not be fetched. It is fetched again whenever it is next drawn. */
export class NotFetched extends Error {}

/** Shows a screen as soon as it has come. React's `lazy` would hold it back for 300 ms, and remember a failure for good. */
export function lateScreen<Props extends object>(
  load: () => Promise<{ default: Screen<Props> }>,
  { isOptional = false } = {},
): Screen<Props> & { fetchAhead(): void } {
  let loaded: Screen<Props> | null = null;
  async function fetchScreen(): Promise<Screen<Props>> {
    const script = await load();
    await loadWords();
    loaded = script.default;
    return loaded;
  }
  function LateScreen(props: Props): ReactNode {
    const [Shown, setShown] = useState<Screen<Props> | NotFetched | null>(() => loaded);
    useEffect(() => {
      if (Shown !== null) return;
      fetchScreen().then(
        (screen) => setShown(() => screen),
        (cause) => setShown(new NotFetched(undefined, { cause })),
      );
    }, [Shown]);
    if (Shown instanceof NotFetched && !isOptional) throw Shown;
    return typeof Shown === "function" && <Shown {...props} />;
  }
  return Object.assign(LateScreen, { fetchAhead: () => void fetchScreen().catch(() => {}) });
}
