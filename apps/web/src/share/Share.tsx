import { withCodes } from "../shell/late-codes.ts";
import { lateScreen } from "../shell/late-screen.tsx";

export const Share = lateScreen(() => withCodes(import("./ShareSheet.tsx")));

export function hasShareSheet(): boolean {
  return "share" in navigator;
}
