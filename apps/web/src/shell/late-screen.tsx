import { loadWords, Signal, type Watchable } from "@tinderbox/engine/play";
import { type ReactNode, useEffect, useState } from "react";
import { useWatch } from "../ui/use-watch.ts";

type Screen<Props> = (props: Props) => ReactNode;

/** A screen's script or words could not be fetched. It is fetched again whenever it is next drawn. */
export class NotFetched extends Error {}

/** Shows a screen as soon as it has come. React's `lazy` would hold it back for 300 ms, and remember a failure for good. */
export function lateScreen<Props extends object>(
  load: () => Promise<{ default: Screen<Props> }>,
  { isOptional = false } = {},
): Screen<Props> & { readonly fetched: Watchable<Screen<Props> | null>; fetchAhead(): void } {
  const fetched = new Signal<Screen<Props> | null>(null);
  async function fetchScreen(): Promise<void> {
    const script = await load();
    await loadWords();
    fetched.set(script.default);
  }
  function LateScreen(props: Props): ReactNode {
    const Shown = useWatch(fetched);
    const [failure, setFailure] = useState<NotFetched | null>(null);
    useEffect(() => {
      if (Shown === null) fetchScreen().catch((cause) => setFailure(new NotFetched(undefined, { cause })));
    }, [Shown]);
    if (Shown !== null) return <Shown {...props} />;
    if (failure !== null && !isOptional) throw failure;
    return null;
  }
  return Object.assign(LateScreen, { fetched, fetchAhead: () => void fetchScreen().catch(() => {}) });
}
