// Version 0.3.0 kept the last act of a player who throws the dice outside the game's log, under one key.

import * as v from "valibot";
import type { DiceTypes } from "../../../dice/game.ts";
import type { SavedGame } from "../../../saves/saved-game.ts";
import type { Matches } from "../../session/matches.ts";
import { DICE } from "./definition.ts";

const KEY = "dice-in-hand";

const NoteSchema = v.variant("kind", [
  v.object({ kind: v.picklist(["first-thrown", "quit"]) }),
  v.object({ kind: v.literal("held"), turn: v.number(), tiles: v.array(v.number()) }),
]);

/** Null if the log has the act already, or has gone past it. */
function moveIn(
  note: v.InferOutput<typeof NoteSchema>,
  { view, log }: SavedGame<DiceTypes>,
): DiceTypes["move"] | null {
  if (note.kind !== "held") return log.length === 0 ? { kind: "first-throw" } : null;
  return note.turn === view.turns.length ? { kind: "remove", tiles: note.tiles, holdsDice: true } : null;
}

export function moveDiceInHandToLogs(matches: Matches): void {
  const { storage } = matches.saves;
  const notes = storage.readJson(KEY, v.array(v.object({ id: v.string(), note: NoteSchema })));
  if (notes === null) return;
  for (const { id, note } of notes) {
    const stored = matches.saves.load(id);
    if (!stored.ok || stored.value.record.game !== DICE.name) continue;
    const move = moveIn(note, stored.value as SavedGame as SavedGame<DiceTypes>);
    if (move !== null) matches.reopen(DICE, stored.value).store.play(move);
  }
  if (!storage.hasUnsaved) storage.remove(KEY);
}
