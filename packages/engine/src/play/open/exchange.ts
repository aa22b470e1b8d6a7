// Whether a code belongs to one of this player's exchanges. To anyone else it is only a puzzle.

import { compareEntries } from "../../saves/game-entry.ts";
import { hashOf } from "../../saves/hash.ts";
import { noteReturn, repliesWith, wasDealt } from "../../saves/replies.ts";
import type { SavedGame } from "../../saves/saved-game.ts";
import type { SavedGames, StoredGame } from "../../saves/saved-games.ts";
import type { SentResults } from "../../sharing/code-sections.ts";
import { keepDraft, readDraft } from "../editor/draft.ts";

/** Whether the player made or was dealt the puzzle whose identity has this hash, rather than being sent it. */
export function isOwnPuzzle(saves: SavedGames, hash: string): boolean {
  if (wasDealt(saves.friends, hash)) return true;
  const played = Object.keys(saves.index.copiesByHash(hash)).flatMap((id) => {
    const stored = saves.load(id);
    return stored.ok ? stored.value : [];
  });
  const dealt = saves.unfinished(
    ({ game, puzzle }) => hashOf(saves.identitiesOf(game, puzzle).own ?? "") === hash,
  );
  const games = [...played, ...dealt];
  if (games.length === 0) return Object.hasOwn(saves.answers.all(), hash);
  return games.some(
    ({ record }) => record.standing !== "shared-moves" && repliesWith(saves.friends, record) === null,
  );
}

/** If a code's result was compared with one of the player's games, it is kept with that game, which is returned. */
export function takeReturn(
  saves: SavedGames,
  { record, rival, against }: SavedGame & SentResults,
): StoredGame | null {
  if (rival === null || against === undefined) return null;
  const own = saves
    .entries(record.game)
    .entries.filter(({ isOver, tag }) => isOver && tag === against.tag)
    .sort(compareEntries)
    .map(({ id }) => saves.load(id))
    .flatMap((stored) => (stored.ok ? stored.value : []))
    .find((game) => repliesWith(saves.friends, game.record) !== null);
  if (own === undefined) return null;
  noteReturn(saves.friends, own.record, rival);
  // The friend has played these posts, so the next puzzle for them starts from an empty board.
  const draft = readDraft(saves.storage, own.record.id);
  if (draft?.posts.every((post) => record.puzzle.split(" ").includes(post)))
    keepDraft(saves.storage, own.record.id, { ...draft, posts: [] });
  return own;
}
