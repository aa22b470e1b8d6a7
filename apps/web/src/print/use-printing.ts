import { useEffect } from "react";

/** Tells a controller of every printing, by the browser's own Print command too. */
export function usePrinting(dispatch: (action: { kind: "print" }) => void): void {
  useEffect(() => {
    const onPrint = (): void => dispatch({ kind: "print" });
    window.addEventListener("beforeprint", onPrint);
    return () => window.removeEventListener("beforeprint", onPrint);
  }, [dispatch]);
}
