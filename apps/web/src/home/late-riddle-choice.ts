import { lateScreen } from "../shell/late-screen.tsx";

export const RiddleChoices = lateScreen(() => import("./RiddleChoices.tsx"));
