import { readdirSync, readFileSync } from "node:fs";
import { setLanguage } from "@tinderbox/engine/play";
import stringWidth from "string-width";
import { afterEach, expect, test } from "vitest";
import { scratchFolder, tinderbox } from "../test/command.ts";
import { inColumns } from "./plain/columns.ts";
import { hangingLines, linesOf } from "./ui/wrap.ts";
import { widthOf } from "./width.ts";

afterEach(() => setLanguage("en"));

test("every sign of every language is as wide as Ink takes it to be", () => {
  const folder = new URL("../../../messages/", import.meta.url);
  const files = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(".json"));
  const signs = new Set(files.map((name) => readFileSync(new URL(name, folder), "utf8")).join(""));
  expect([...signs].filter((sign) => sign >= " " && widthOf(sign) !== stringWidth(sign))).toEqual([]);
});

test("columns line up after wide characters", () => {
  expect(
    inColumns([
      ["柱の数", "4"],
      ["Red", "5"],
    ]),
  ).toEqual(["柱の数  4", "Red     5"]);
});

test("a wide row hangs in its last column", () => {
  expect(hangingLines(`今日  ${"柱".repeat(20)}`, 40)).toEqual([`今日  ${"柱".repeat(17)}`, "      柱柱柱"]);
});

test.each([
  "上Cのボールは、C3で曲がります。「ヒント」を見ると（あと10回）、柱がわかります。",
  "从 left-10 发射的球，在 C3 转弯。（提示）请看“柱子”，然后继续。",
])("%s wraps by its own rules at every width", (text) => {
  for (let width = 14; width < 50; width++) {
    const lines = linesOf(text, width);
    expect(lines.join("").replaceAll(" ", "")).toBe(text.replaceAll(" ", ""));
    expect(
      lines.filter((line) => stringWidth(line) > width || /^[。、，）」” ]|[（「“上]$/.test(line)),
    ).toEqual([]);
    expect(lines.slice(0, -1).filter((line) => stringWidth(line) < width - 12)).toEqual([]);
    expect(lines.join("\n")).toContain("C3");
  }
});

test("no space follows a full-width stop, in the full screen or in plain mode", async () => {
  expect(linesOf("出ました。 柱です。", 40)).toEqual(["出ました。柱です。"]);
  const { out } = await tinderbox("fireball --seed ember --lang ja", "");
  expect(out).toMatch(/。\S/);
  expect(out).not.toContain("。 ");
});

test("the calendar's weekdays are the language's short ones, over their columns", async () => {
  const { lines } = await tinderbox("calendar --lang zh");
  expect(lines.filter((line) => /^(周. {6}){6}周.$/.test(line))).toHaveLength(1);
});

test.each(["ja", "zh"])("help in %s lines up within 80 columns", async (code) => {
  const { lines } = await tinderbox(`fireball --help --lang ${code}`);
  const terms = lines.flatMap((line) => /^ {2}-.*? {2,}/.exec(line) ?? []);
  expect(new Set(terms.map((term) => stringWidth(term))).size).toBe(1);
  expect(lines.filter((line) => stringWidth(line) > 80)).toEqual([]);
});

test("a title is joined to its text with the language's own full stop", async () => {
  const home = scratchFolder();
  await tinderbox("fireball --seed ember", "fire top-A\n", { home });
  const { lines } = await tinderbox("--lang zh", "", { home });
  expect(lines.find((line) => line.includes("go-on"))).toMatch(/^[^.]+。[^.]+。$/);
});
