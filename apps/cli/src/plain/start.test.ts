import { expect, test, vi } from "vitest";
import { tinderbox } from "../../test/command.ts";

test("a plain game in English makes none of the formats that are slow to start", async () => {
  const formats = ["ListFormat", "NumberFormat", "PluralRules", "DateTimeFormat"].map((name) =>
    vi.spyOn(Intl, name),
  );
  const fireball = await tinderbox("fireball --seed ember", "fire tb r5\nmark C3 D6 I7 I10\ncheck\ny\n");
  const dice = await tinderbox("elimination --seed ember", "s\nq\nn\n");
  expect(fireball.out + dice.out).toMatch(/Solved.*Score = /s);
  for (const format of formats) expect(format).not.toHaveBeenCalled();
});
