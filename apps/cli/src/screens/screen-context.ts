import type { OpenRequest, SettingsStore } from "@tinderbox/engine/play";
import { createContext, useContext } from "react";
import type { AppContext } from "../app-context.ts";
import type { Destination, Page } from "../destination.ts";

/** What only the real terminal can do. */
export interface Controls {
  interrupt(): void;
  suspend(): void;
  ring(): void;
  copy(text: string): void;
  setMouse(isOn: boolean): void;
}

interface ScreenContext extends AppContext {
  readonly controls: Controls;
  readonly settings: SettingsStore;
  /** Begins again at the menu, with a new run. */
  restart(): void;
  go(destination: Destination): void;
  open(wanted: Page | OpenRequest): void;
  /** The key that leaves a screen: for the menu if the player came from there, or else for the shell. */
  readonly leave: { readonly keys: string[]; readonly label: string; run(): void };
}

export const ScreenContextProvider = createContext<ScreenContext | null>(null);

export function useScreenContext(): ScreenContext {
  const context = useContext(ScreenContextProvider);
  if (context === null) throw new Error("A screen was drawn outside the App.");
  return context;
}
