import { DICE_GAMES, FIREBALL_GAMES } from "@tinderbox/engine/testing";
import { test } from "vitest";
import { openTerminal } from "./tmux.ts";

test("Elimination, to the end", async () => {
  const [{ options, moves, score }] = DICE_GAMES;
  const terminal = await openTerminal();
  terminal.type(`tinderbox elimination --rolls '${options.rolls}'; echo "status $?"\r`);
  await terminal.sees("On the board 78");
  terminal.type(moves.map((move) => move[0]).join(""));
  await terminal.sees(`Score ${score}.`);
  terminal.type("q");
  await terminal.sees("status 0");
});

test("Fireball, to the end, also where CI is set", async () => {
  const [{ options, shots, answer, verdict }] = FIREBALL_GAMES;
  const terminal = await openTerminal("CI=true");
  terminal.type(`tinderbox fireball --seed ${options.seed}\r`);
  await terminal.sees("18 shots left");
  terminal.type(`:fire ${shots.map(({ cannon }) => cannon)}\r:mark ${answer}\rcy`);
  await terminal.sees(verdict);
});
