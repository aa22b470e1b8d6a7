import { DICE_GAMES, FIREBALL_GAMES, RECORDED_DUEL } from "@tinderbox/engine/testing";
import { expect, test } from "vitest";
import { flagsOf } from "../test/command.ts";
import { HIDING_KEYS, TURN_KEYS } from "../test/duel.ts";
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

test("a duel between two people, to the end, with a restart that leaves no post behind", async () => {
  const { options, hidden, headline, line } = RECORDED_DUEL;
  const terminal = await openTerminal();
  const command = `tinderbox duel ${flagsOf(options).join(" ")}; echo "status $?"\r`;
  terminal.type(command);
  await terminal.sees("Red's turn to hide");
  terminal.type([...HIDING_KEYS, ...TURN_KEYS.slice(0, 3)].join(""));
  await terminal.sees("top-G → back");
  terminal.type("q");
  await terminal.sees("status 0");
  expect(terminal.text("-S", "-")).not.toMatch(new RegExp(`[○◉●]|${hidden.flat().join("|")}`));

  terminal.type(command);
  await terminal.sees("top-G → back");
  terminal.type(TURN_KEYS.slice(3).join(""));
  await terminal.sees(`${headline} ${line}`);
});
