import { expect, test } from "vitest";
import { scratchFolder, tinderbox } from "../../test/command.ts";

const codeIn = ({ out }) => /Puzzle code: (\w+)/.exec(out)[1];

test("a friend's puzzle is answered with one hidden back, whose finder hears who won", async () => {
  const [red, blue] = [{ home: scratchFolder() }, { home: scratchFolder() }];
  const sent = await tinderbox("fireball --size 6 --layout B2,E4", "share", red);
  await tinderbox(["open", codeIn(sent)], "fire l1\nfire l2", blue);
  const orders = ["mark B2 E4", "check", "hide C2", "hide C2 C2", "hide C2 D5"];
  const reply = await tinderbox(["open", codeIn(sent)], orders.join("\n"), blue);
  expect(reply.out).toContain("Hide one back for your friend: type hide");
  expect(reply.out).toContain("Hide 1 more post.");
  expect(reply.out).toContain("two posts on C2");
  expect(reply.out).toContain("I solved yours in 2 shots. Now find mine.");

  const { out } = await tinderbox(["open", codeIn(reply)], "fire l1\nmark C2 D5\ncheck\nshare", red);
  expect(out).toContain("Your friend solved your puzzle in 2 shots. Can you do better");
  expect(out).toContain("You win this exchange");
  expect(out).toContain("Hide one back for your friend");
  expect(out).toContain("I win this exchange.");

  const last = await tinderbox(["open", codeIn({ out })], "", blue);
  expect(last.out).toContain("You lose this exchange. Your friend solved your puzzle in 1 shot.");
  expect(last.out).toContain("Solved in 2 shots");
  expect(last.out).toContain("Hide one back for your friend");
});

test("hide after any other game says when it works", async () => {
  const { out } = await tinderbox("fireball --layout B2", "give up\nhide C3");
  expect(out).toContain("You can hide one back once you have finished");
  expect(out).not.toContain("Puzzle code");
});
