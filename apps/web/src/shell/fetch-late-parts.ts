import { type LateParts, loadWords, Signal } from "@tinderbox/engine/play";

export const lateParts: Signal<LateParts | undefined> = new Signal<LateParts | undefined>(undefined);

/** Whatever opens a code, shares, imports or shows a finished board waits for this. */
export async function fetchLateParts(): Promise<void> {
  const script = await import("./late-parts.ts");
  await loadWords();
  lateParts.set(script.default);
}

export async function withLateParts<Script>(script: Script): Promise<Awaited<Script>> {
  return (await Promise.all([script, fetchLateParts()]))[0];
}
