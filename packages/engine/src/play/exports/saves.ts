export type { KeyValueStore } from "../../saves/key-value-store.ts";
export type { SavedGame } from "../../saves/saved-game.ts";
export type { Collection } from "../../saves/saved-games.ts";
export { MOTIONS, type Settings, SettingsStore, THEMES } from "../../saves/settings.ts";
export { linkToCode, messageFor, publicSite } from "../../sharing/share-message.ts";
export type { Sharing } from "../../sharing/sharing.ts";
export { exportGames, importGames, MOST_IMPORT_MEGABYTES } from "../../sharing/transfer.ts";
export type { Contest } from "../session/match.ts";
