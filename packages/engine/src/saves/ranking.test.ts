import { describe, expect, test } from "vitest";
import { EVERY_GAME } from "../../test/every-game.ts";
import { exported, imported, newRun, openSaved, otherDevice } from "../../test/games.ts";

describe.each(EVERY_GAME)(
  "$name, begun on one device and carried to another",
  ({ open, begin, playOut, giveUp }) => {
    function twoCopies() {
      const [here, there] = [newRun(), otherDevice()];
      there.world.time -= 3_600_000;
      const match = open(here.run);
      begin(match);
      imported(there, exported(here));
      return { here, there, match, stale: openSaved(there.run, match.id) };
    }

    test("counts once, as it was played out, although the stale copy was given up first", () => {
      const { here, there, match, stale } = twoCopies();
      giveUp(stale);
      playOut(match, here.run);
      const before = here.statistics();
      imported(here, exported(there));
      imported(there, exported(here));
      expect([here.statistics(), there.statistics()]).toEqual([before, before]);
    });

    test("ranks the copy that was played out first", () => {
      const { here, there, match, stale } = twoCopies();
      giveUp(stale);
      playOut(match, here.run);
      imported(there, exported(here));
      const { identity } = here.run.saves.load(match.id).value;
      expect(there.run.saves.copiesOf(identity).map(({ record }) => record.log)).toEqual([
        match.logWords,
        stale.logWords,
      ]);
    });

    test("stays as it was given up if it is played out after its end was seen, unless that left no result", () => {
      const { here, there, match, stale } = twoCopies();
      const late = openSaved(newRun(there.world).run, match.id);
      giveUp(stale);
      playOut(late, there.run);
      playOut(match, here.run);
      const { groups } = there.statistics();
      const wins = match.game === "table" ? here.statistics().groups[0].wins : Number(stale.result.isWin);
      expect(groups).toMatchObject([{ games: 1, wins, endedEarly: 0 }]);
    });
  },
);
