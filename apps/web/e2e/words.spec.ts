import { expect } from "@playwright/test";
import { foreignWordsFor, SPOKEN } from "../../../scripts/messages/wordings.mjs";
import { axeFindings } from "./axe.ts";
import { byEnglishNames, wordsIn } from "./english-names.ts";
import { misplacedText, textsOnPage } from "./page-text.ts";
import { PHONE, test } from "./player.ts";
import { TOUR } from "./screens.ts";

/** The names that the tour types, a command, links and codes. */
const NOT_WORDS =
  /Tinderbox|tinderbox open|\bRed\b|Blue|W{20}|\bember\b|http\S+|[0-9A-Z]{20,}|([0-9A-Z]{4} ){4,}[0-9A-Z]+/g;

for (const { code, locale } of SPOKEN)
  test.describe(`in ${code} on a small phone`, () => {
    test.use({ ...PHONE, locale, actionTimeout: 20_000, contextOptions: { reducedMotion: "reduce" } });

    test("every screen is in that language, fits, and has no axe finding", async ({ page }, info) => {
      test.slow();
      const foreignWordsIn = foreignWordsFor(code);
      // Settings names each language in itself.
      const isEnglish = (text) =>
        !SPOKEN.some(({ name }) => name === text) && foreignWordsIn(text.replace(NOT_WORDS, " ")).length > 0;
      for (const [index, [name, arrive, words]] of TOUR.entries()) {
        await arrive(byEnglishNames(code, page));
        await expect(page.getByRole("main"), name).toContainText(wordsIn(code, words));
        await expect(page.locator("[aria-busy=true]")).toHaveCount(0);
        await page.evaluate(() => document.fonts.ready);
        const { lang, width } = await page.evaluate(() => ({
          lang: document.documentElement.lang,
          width: document.documentElement.scrollWidth,
        }));
        const faults = [
          ...([code, locale].includes(lang) ? [] : [`lang: ${lang}`]),
          ...(width === PHONE.viewport.width ? [] : [`width: ${width}`]),
          ...(await page.evaluate(misplacedText)),
          ...(code === "en" ? [] : await page.evaluate(textsOnPage))
            .filter(isEnglish)
            .map((text) => `English: ${text}`),
          ...(await axeFindings(page)),
        ];
        expect.soft([...new Set(faults)], name).toEqual([]);
        // For a person to look through.
        await page.screenshot({ path: info.outputPath(`${String(index).padStart(2, "0")} ${name}.png`) });
      }
    });
  });
