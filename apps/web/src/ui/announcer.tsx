import { createContext, type ReactNode, useCallback, useContext, useEffect, useState } from "react";

const Announce = createContext<(text: string) => void>(() => {});

/**
 * One live region for the whole site: a screen reader ignores one that arrives with its text.
 * It is emptied when `resetKey` changes.
 */
export function Announcer({ resetKey, children }: { resetKey?: string; children: ReactNode }): ReactNode {
  const [said, setSaid] = useState({ text: "", count: 0, resetKey });
  if (said.resetKey !== resetKey) setSaid({ ...said, text: "", resetKey });
  const announce = useCallback(
    (text: string) => setSaid((last) => ({ ...last, text, count: last.count + 1 })),
    [],
  );
  return (
    <Announce value={announce}>
      {children}
      <div className="unseen announcer" role="status">
        {/* Without this box, new words would lay the whole page out again. */}
        <div>
          {/* A new element each time, so that the same words are heard again. */}
          <p key={said.count}>{said.text}</p>
        </div>
      </div>
    </Announce>
  );
}

export function useAnnounce(): (text: string) => void {
  return useContext(Announce);
}

/** Says the words that a screen opens with, once. */
export function useOpeningWords(words: string): void {
  const announce = useAnnounce();
  const [opening] = useState(words);
  useEffect(() => announce(opening), [announce, opening]);
}
