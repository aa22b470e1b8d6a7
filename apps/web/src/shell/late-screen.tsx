import { loadWords } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { lazy, Suspense, useState } from "react";

/** Every screen whose script could not be fetched, and how to make it fetch again. */
const failed = new Set<() => void>();

type Screen<Props> = (props: Props) => ReactNode;

/** React's `lazy`, which would otherwise remember a failure for good. After `fetchAhead` it shows with no wait. */
export function lateScreen<Props extends object>(
  load: () => Promise<{ default: Screen<Props> }>,
): Screen<Props> & { fetchAhead(): void } {
  let loaded: Screen<Props> | undefined;
  async function fetchScript(): Promise<{ default: Screen<Props> }> {
    const script = await load();
    await loadWords();
    loaded = script.default;
    return script;
  }
  const attempt = (): Screen<Props> =>
    lazy(() =>
      fetchScript().catch((error) => {
        failed.add(() => {
          awaited = attempt();
        });
        throw error;
      }),
    );
  let awaited = attempt();
  function LateScreen(props: Props): ReactNode {
    const [Loaded] = useState(() => loaded);
    const Shown = Loaded ?? awaited;
    return (
      <Suspense>
        <Shown {...props} />
      </Suspense>
    );
  }
  return Object.assign(LateScreen, { fetchAhead: () => void fetchScript().catch(() => {}) });
}

/** False if no screen had failed to load. */
export function retryLateScreens(): boolean {
  const retries = [...failed];
  failed.clear();
  for (const retry of retries) retry();
  return retries.length > 0;
}
