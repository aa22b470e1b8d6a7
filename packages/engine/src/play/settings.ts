import * as v from "valibot";
import { parseJson } from "../core/json.ts";
import { LANGUAGES } from "../core/language.ts";
import { Signal } from "../core/signal.ts";
import type { SafeStore } from "../saves/safe-store.ts";

const KEY = "settings";

export const THEMES = ["system", "light", "dark"] as const;

export const MOTIONS = ["system", "reduced"] as const;

// Each falls back on its own, and unknown ones are kept, so that no version loses another's settings.
const SettingsSchema = v.looseObject({
  theme: v.fallback(v.picklist(THEMES), "system"),
  motion: v.fallback(v.picklist(MOTIONS), "system"),
  language: v.fallback(v.picklist(["system", ...LANGUAGES]), "system"),
  showsPaths: v.fallback(v.boolean(), false),
  showsClock: v.fallback(v.boolean(), false),
  /** Whether a table shows the chances of the player who is up. */
  showsChances: v.fallback(v.boolean(), false),
  sound: v.fallback(v.boolean(), true),
  bell: v.fallback(v.boolean(), false),
  mouse: v.fallback(v.boolean(), true),
  /** Whether a player alone throws the dice. At a table they always do. */
  throwsDice: v.fallback(v.boolean(), false),
  /** The last table that was set up. */
  table: v.fallback(
    v.nullable(
      v.object({
        players: v.array(v.string()),
        rounds: v.string(),
        rules: v.string(),
        oneDie: v.optional(v.string()),
        scoring: v.optional(v.string()),
      }),
    ),
    null,
  ),
  /** The last table's names, which a game alone leaves as they are. */
  tablePlayers: v.fallback(v.array(v.string()), []),
  /** The last duel that was set up. */
  duel: v.fallback(v.nullable(v.object({ players: v.array(v.string()), level: v.string() })), null),
  offersLessons: v.fallback(v.boolean(), true),
});

export type Settings = v.InferOutput<typeof SettingsSchema>;

const DEFAULTS = v.parse(SettingsSchema, {});

/** Settings are added to any that are there, which may be another program's. This is the text without ours; null if that leaves none. */
export function othersSettingsIn(text: string): string | null {
  const json = parseJson(text);
  const others = Object.entries(json.ok ? Object(json.value) : {}).filter(
    ([name]) => !Object.hasOwn(DEFAULTS, name) && name !== "lessonsDone",
  );
  return others.length === 0 ? null : JSON.stringify(Object.fromEntries(others));
}

export class SettingsStore extends Signal<Settings> {
  readonly #storage: SafeStore;

  constructor(storage: SafeStore) {
    super(storage.readJson(KEY, SettingsSchema) ?? DEFAULTS);
    this.#storage = storage;
  }

  /** Takes up what another window has changed. */
  refresh(): void {
    this.set(this.#storage.readJson(KEY, SettingsSchema) ?? DEFAULTS);
  }

  change(changes: Partial<Settings>): void {
    this.#storage.update(KEY, SettingsSchema, (stored) => ({ ...(stored ?? DEFAULTS), ...changes }));
    this.refresh();
  }
}
