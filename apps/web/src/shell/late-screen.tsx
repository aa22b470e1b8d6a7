import { loadWords } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { lazy, Suspense } from "react";

/** Every screen whose script could not be fetched, and how to make it fetch again. */
const failed = new Set<() => void>();

/** React's `lazy`, which would otherwise remember a failure for good. */
export function lateScreen<Props extends object>(
  load: () => Promise<{ default: (props: Props) => ReactNode }>,
): (props: Props) => ReactNode {
  const attempt = (): ((props: Props) => ReactNode) =>
    lazy(async () => {
      try {
        const script = await load();
        await loadWords();
        return script;
      } catch (error) {
        failed.add(() => {
          Screen = attempt();
        });
        throw error;
      }
    });
  let Screen = attempt();
  return (props) => (
    <Suspense>
      <Screen {...props} />
    </Suspense>
  );
}

/** False if no screen had failed to load. */
export function retryLateScreens(): boolean {
  const retries = [...failed];
  failed.clear();
  for (const retry of retries) retry();
  return retries.length > 0;
}
