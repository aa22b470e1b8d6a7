import { setLanguage } from "@tinderbox/engine/play";
import { afterEach, expect, test } from "vitest";
import { tinderbox } from "../test/command.ts";
import { fireball, show } from "../test/screen.tsx";

afterEach(() => setLanguage("en"));

const wide = (text) =>
  text
    .replaceAll("-", "ー")
    .replaceAll(",", "、")
    .replaceAll(" ", "\u3000")
    .replace(/[!-~]/g, (sign) => String.fromCharCode(sign.charCodeAt(0) + 0xfee0));

/** Without the echo of what was typed. */
const answers = ({ out }) => out.normalize("NFKC").replaceAll("ー", "-").replaceAll("、", ",");

test.each([
  ["fireball --seed ember", "fire top-C,left 4\nmark C3,F 7\nroute l5 C5 top-C\n?\nquit\n"],
  ["elimination --rules shut-the-box --rolls 3,4,1,1,2,3", "remove 3+4\n2\nq\nn\n"],
  ["duel --seed ember --players Red,amateur", "hide C3,D6,I7,I10\nquit\n"],
  ["", "999\nstats\nq\n"],
])("%j reads full-width answers as plain ones", async (args, input) => {
  expect(answers(await tinderbox(args, wide(input)))).toBe(answers(await tinderbox(args, input)));
});

test("a menu takes a full-width number", async () => {
  expect((await tinderbox("learn", "１\n")).out.replace("１", "1")).toBe(
    (await tinderbox("learn", "1\n")).out,
  );
});

test.each([
  "fireball trace --layout=C3,F7 top-C --json",
  "fireball solve --size 6 --posts 1 --shot left-3=top-C,top-A=bottom-A",
  "elimination odds --roll 3,4 --lang de",
])("%s can be typed in full width", async (args) => {
  const plain = await tinderbox(args);
  expect(plain.status).toBe(0);
  expect(await tinderbox(args.split(" ").map(wide))).toEqual(plain);
  expect(await tinderbox([wide(args)])).toEqual(plain);
});

test("a seed with an input method's punctuation still deals its own puzzle", async () => {
  const deal = async (seed) => (await tinderbox(["fireball", "generate", "--json", "--seed", seed])).out;
  expect(await deal("a、b")).not.toBe(await deal("a,b"));
});

test("full-width keys and commands play the full-screen game", async () => {
  const screen = await show(fireball({ seed: "ember" }));
  screen.type(`${wide(":fire top-C")}\r`);
  await screen.sees("top-C");
  screen.type("？");
  await screen.sees("esc close");
});

test.each(["es", "de", "ja", "zh", "en-XA"])("in %s, a cannon can be typed as it is shown", async (code) => {
  const trace = `fireball trace --layout F4 --lang ${code}`;
  const cannons = ["top-C", "bottom-J", "left-1", "right-10"];
  const { lines } = await tinderbox(`${trace} ${cannons.join(" ")}`);
  const shown = lines.slice(-4).map((line) => line.split(/ |->|→/)[0]);
  const { out } = await tinderbox(`${trace} ${shown.join(" ")} --json`);
  expect(Object.keys(JSON.parse(out).results)).toEqual(cannons);

  const play = (names) => tinderbox(`fireball --seed ember --lang ${code}`, `fire ${names.join(" ")}\n`);
  expect((await play(shown)).out.replace(shown.join(" "), cannons.join(" "))).toBe((await play(cannons)).out);
});
