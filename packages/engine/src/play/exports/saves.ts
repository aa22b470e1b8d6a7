export type { KeyValueStore } from "../../saves/key-value-store.ts";
export type { SavedGame } from "../../saves/saved-game.ts";
export type { Collection } from "../../saves/saved-games.ts";
export { MOTIONS, type Settings, SettingsStore, THEMES } from "../../saves/settings.ts";
export type { Contest } from "../../sharing/contest.ts";
export { linkToCode, shareSceneOf } from "../../sharing/share-message.ts";
export type { Sharing } from "../../sharing/sharing.ts";
export { TransferController } from "../../sharing/transfer-controller.ts";
