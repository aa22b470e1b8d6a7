import { withLateParts } from "../shell/fetch-late-parts.ts";
import { lateScreen } from "../shell/late-screen.tsx";

export const PrintedMatch = lateScreen(() => withLateParts(import("./PrintedRiddle.tsx")), {
  isOptional: true,
});
