import { expect } from "@playwright/test";
import { misplacedText, textsOnPage } from "./page-text.ts";
import { PHONE, test } from "./player.ts";
import { byEnglishNames, inEitherForm } from "./pseudo.ts";
import { TOUR } from "./screens.ts";

/** The names that the tour types, a command, links and codes. */
const NOT_WORDS =
  /Tinderbox|tinderbox open|Red|Blue|W{20}|ember|http\S+|[0-9A-Z]{20,}|([0-9A-Z]{4} ){4,}[0-9A-Z]+/g;

for (const locale of ["en", "en-XA"])
  test.describe(`in ${locale} on a small phone`, () => {
    test.use({ ...PHONE, locale, contextOptions: { reducedMotion: "reduce" } });

    test("every screen's words are in that language, and fit", async ({ page }, info) => {
      test.slow();
      for (const [index, [name, arrive, words]] of TOUR.entries()) {
        await arrive(byEnglishNames(page));
        await expect(page.getByRole("main")).toContainText(inEitherForm(words));
        await expect(page.locator("[aria-busy=true]")).toHaveCount(0);
        await page.evaluate(() => document.fonts.ready);
        expect.soft(await page.evaluate(misplacedText), name).toEqual([]);
        if (locale === "en-XA") {
          const texts = await page.evaluate(textsOnPage);
          const english = texts.filter((text) => /[a-z]{2}/i.test(text.replace(NOT_WORDS, "")));
          expect.soft([...new Set(english)], name).toEqual([]);
        }
        // For a person to look through.
        await page.screenshot({ path: info.outputPath(`${String(index).padStart(2, "0")} ${name}.png`) });
      }
    });
  });
