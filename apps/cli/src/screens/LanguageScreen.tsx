import { LANGUAGE_NAMES, LANGUAGES, setLanguage } from "@tinderbox/engine/play";
import { useApp } from "ink";
import { type ReactNode, useState } from "react";
import { arrows } from "../ui/bindings.tsx";
import { List } from "../ui/List.tsx";
import { Screen } from "../ui/Screen.tsx";
import { keysWords } from "../words/keys.ts";
import { screensWords } from "../words/screens.ts";
import { useScreenContext } from "./screen-context.ts";

const CHOICES = ["system", ...LANGUAGES.filter((language) => language in LANGUAGE_NAMES)] as const;

export function LanguageScreen({ onDone }: { onDone(): void }): ReactNode {
  const { settings, languageFor } = useScreenContext();
  const { exit } = useApp();
  const [chosen, setChosen] = useState(Math.max(0, CHOICES.indexOf(settings.getSnapshot().language)));
  const choice = CHOICES[chosen] ?? "system";
  const isShown = choice === "system" || languageFor(choice) === choice;

  async function choose(index: number): Promise<void> {
    const language = CHOICES[index] ?? "system";
    // The words come first, since it is the change of settings that draws everything again.
    await setLanguage(languageFor(language));
    settings.change({ language });
    onDone();
  }
  const open = (index: number): void => void choose(index).catch(exit);

  return (
    <Screen
      title={screensWords.language()}
      message={{ text: isShown ? "" : screensWords.staysEnglish({ encoding: "UTF-8", option: "--lang" }) }}
      bindings={[
        arrows("↑↓", keysWords.choose(), (step) =>
          setChosen((chosen + step.row + CHOICES.length) % CHOICES.length),
        ),
        { keys: ["enter", " "], label: keysWords.change(), run: () => open(chosen) },
        { keys: ["q", "escape"], label: keysWords.back(), run: onDone },
      ]}
    >
      <List
        lines={CHOICES.map((each) =>
          each === "system" ? screensWords.systemLanguage() : (LANGUAGE_NAMES[each] ?? each),
        )}
        chosen={chosen}
        onOpen={open}
      />
    </Screen>
  );
}
