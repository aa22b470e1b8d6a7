// Parts of the game screens that are fetched when they are first needed, so that the first game starts sooner.
import { lateScreen } from "./late-screen.tsx";

export const ShareDialog = lateScreen(() => import("../share/ShareDialog.tsx"));
export const NewPuzzleDialog = lateScreen(() => import("../fireball/NewPuzzleDialog.tsx"));
export const NewRiddleDialog = lateScreen(() => import("../fireball/NewRiddleDialog.tsx"));
export const Streak = lateScreen(() => import("../fireball/Streak.tsx"));

export const HintCard = lateScreen(() => import("../fireball/HintCard.tsx"));
export const OddsCard = lateScreen(() => import("../fireball/OddsCard.tsx"));
