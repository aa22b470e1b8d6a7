// What the two apps use. It changes with them; the library that others may rely on is ../index.ts.
export * from "./exports/dice.ts";
export * from "./exports/editor.ts";
export * from "./exports/fireball.ts";
export * from "./exports/progress.ts";
export * from "./exports/saves.ts";
export * from "./exports/shell.ts";
