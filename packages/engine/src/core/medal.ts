export const MEDALS = ["gold", "silver", "bronze"] as const;

export type Medal = (typeof MEDALS)[number];

export const MEDAL_SIGNS: Readonly<Record<Medal, string>> = { gold: "🥇", silver: "🥈", bronze: "🥉" };
