import { Text } from "ink";
import type { ReactNode } from "react";
import { useState } from "react";
import { Screen } from "../ui/Screen.tsx";
import { wrap } from "../ui/wrap.ts";
import { screensWords } from "../words/screens.ts";
import { useScreenContext } from "./screen-context.ts";

export function OpenCodeScreen(): ReactNode {
  const { run, go } = useScreenContext();
  const [problem, setProblem] = useState<string | null>(null);
  const [tries, setTries] = useState(0);

  function open(line: string): void {
    const opening = run.open({ code: line });
    if (opening.kind !== "refusal") return go(opening);
    setProblem(opening.message);
    setTries(tries + 1);
  }

  return (
    <Screen
      key={tries}
      title={screensWords.openCode()}
      bindings={[]}
      asking={{
        prompt: `${screensWords.codePrompt()} `,
        onLine: open,
        onCancel: () => go({ screen: "menu" }),
      }}
    >
      <Text>{wrap(problem ?? screensWords.pasteCode(), 70)}</Text>
    </Screen>
  );
}
