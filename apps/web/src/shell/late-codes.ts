import { type Codes, loadWords } from "@tinderbox/engine/play";

export let codes: Codes | undefined;

/** Whatever opens a code, shares or imports waits for this. */
export async function fetchCodes(): Promise<void> {
  const script = await import("./codes.ts");
  await loadWords();
  codes = script.default;
}

export async function withCodes<Script>(script: Promise<Script>): Promise<Script> {
  return (await Promise.all([script, fetchCodes()]))[0];
}
