// Which language the command speaks, when --lang does not say.
import {
  type Language,
  matchLanguage,
  SafeStore,
  type Settings,
  SettingsStore,
} from "@tinderbox/engine/play";
import type { Io } from "./io.ts";
import { FileStore } from "./storage/file-store.ts";
import { dataFolder } from "./storage/open-run.ts";
import { localeTags, speaksUtf8 } from "./terminal/locale.ts";

/** Scripts read English, and a terminal without UTF-8 can show little else. */
function staysEnglish({ stdin, stdout, env }: Io): boolean {
  return !stdin.isTTY || !stdout.isTTY || !speaksUtf8(env);
}

export function languageFor(io: Io, setting: Settings["language"]): Language {
  if (staysEnglish(io)) return "en";
  return setting === "system" ? (matchLanguage(localeTags(io.env)) ?? "en") : setting;
}

export function usualLanguage(io: Io): Language {
  if (staysEnglish(io)) return "en";
  const settings = new SettingsStore(new SafeStore(new FileStore(dataFolder(io))));
  return languageFor(io, settings.getSnapshot().language);
}
