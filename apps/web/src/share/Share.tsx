import { withLateParts } from "../shell/fetch-late-parts.ts";
import { lateScreen } from "../shell/late-screen.tsx";

export const Share = lateScreen(() => withLateParts(import("./ShareSheet.tsx")));

export function hasShareSheet(): boolean {
  return "share" in navigator;
}
