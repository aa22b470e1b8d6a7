import * as v from "valibot";
import type { SafeStore } from "../../../saves/safe-store.ts";

const KEY = "dice-in-hand";
const MOST_NOTES = 100;

const NoteSchema = v.variant("kind", [
  v.object({ kind: v.literal("first-thrown") }),
  v.object({ kind: v.literal("held"), turn: v.number(), tiles: v.array(v.number()) }),
  v.object({ kind: v.literal("quit") }),
]);
const NotesSchema = v.array(v.object({ id: v.string(), note: NoteSchema }));

export type HandNote = v.InferOutput<typeof NoteSchema>;

/** What a game's record cannot tell of a player who throws the dice, kept by the game's id. */
export class HandNotes {
  readonly #storage: SafeStore;

  constructor(storage: SafeStore) {
    this.#storage = storage;
  }

  on(id: string): HandNote | null {
    return this.#storage.readJson(KEY, NotesSchema)?.find((each) => each.id === id)?.note ?? null;
  }

  set(id: string, note: HandNote | null): void {
    this.#storage.update(KEY, NotesSchema, (notes) =>
      [...(notes ?? []).filter((each) => each.id !== id), ...(note ? [{ id, note }] : [])].slice(-MOST_NOTES),
    );
  }
}
