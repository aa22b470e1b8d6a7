// Which language the site speaks: the one chosen in Settings, or else the device's.

import {
  currentLanguage,
  type Language,
  loadWords,
  matchLanguage,
  type SettingsStore,
  Signal,
  setLanguage,
} from "@tinderbox/engine/play";

export type LanguageChoice = Language | "system";

export function languageOf(choice: LanguageChoice): Language {
  return choice === "system" ? (matchLanguage(navigator.languages) ?? "en") : choice;
}

export async function speak(language: Language): Promise<void> {
  await setLanguage(language);
  document.documentElement.lang = language;
}

/** The language on the screen. It changes only once all the new words have come. */
export class SiteLanguage extends Signal<Language> {
  readonly #settings: SettingsStore;
  readonly #onFailure: () => void;
  /** The latest that was asked for. An earlier one that comes after it is dropped. */
  #asked: LanguageChoice | null = null;

  constructor(settings: SettingsStore, onFailure: () => void) {
    super(currentLanguage());
    this.#settings = settings;
    this.#onFailure = onFailure;
  }

  /** The setting changes only if the words can be had. */
  async choose(choice: LanguageChoice): Promise<void> {
    if (!(await this.#fetch(choice))) return;
    await this.#show(languageOf(choice));
    this.#settings.change({ language: choice });
  }

  /** Follows the device, and a choice made in another tab. */
  follow(signal: AbortSignal): void {
    let followed: Language | null = null;
    const catchUp = async (): Promise<void> => {
      const wanted = languageOf(this.#settings.getSnapshot().language);
      if (wanted === followed) return;
      followed = wanted;
      if (await this.#fetch(wanted)) await this.#show(wanted);
    };
    signal.addEventListener("abort", this.#settings.subscribe(catchUp));
    addEventListener("languagechange", catchUp, { signal });
    const retry = (): void => {
      followed = null;
      void catchUp();
    };
    addEventListener("online", retry, { signal });
    void catchUp();
  }

  async #fetch(choice: LanguageChoice): Promise<boolean> {
    this.#asked = choice;
    try {
      if (languageOf(choice) !== this.getSnapshot()) await loadWords(languageOf(choice));
      return this.#asked === choice;
    } catch {
      if (this.#asked === choice) this.#onFailure();
      return false;
    }
  }

  async #show(language: Language): Promise<void> {
    if (language === this.getSnapshot()) return;
    await speak(language);
    this.set(language);
  }
}
