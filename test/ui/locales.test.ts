import { readLocales } from "../../scripts/locales.ts";

const locales = readLocales();
const english = locales.get("en");
const placesIn = (text) => [...new Set(text.match(/\$\d?/g))].sort();
const COUNTS = Array.from({ length: 200 }, (_, index) => index + 1);

test("all the languages are there", () => {
  expect([...locales.keys()]).toEqual("de en es fr it ja nl pl pt ru zh_CN".split(" "));
});

describe.each([...locales])("%s", (locale, texts) => {
  const rules = new Intl.PluralRules(texts.language);

  test("names its language, and has every text and no other", () => {
    expect(texts.language).toBe(locale.replace("_", "-"));
    expect(Object.keys(texts)).toEqual(Object.keys(english));
  });

  test("has each plural form of the language where English has forms", () => {
    const wanted = [...new Set([...COUNTS.map((count) => rules.select(count)), "other"])].sort();
    const formsOf = (text) => (typeof text === "string" ? [] : Object.keys(text).sort());
    for (const [key, text] of Object.entries(english))
      expect([key, formsOf(texts[key])]).toEqual([key, typeof text === "string" ? [] : wanted]);
  });

  test("uses the same values as English", () => {
    // In Russian, 21 takes the form of 1.
    const isAlwaysOne = COUNTS.filter((count) => rules.select(count) === "one").length === 1;
    for (const [key, text] of Object.entries(texts)) {
      const wanted = placesIn(english[key].other ?? english[key]);
      for (const [form, words] of Object.entries(typeof text === "string" ? { other: text } : text)) {
        const implied = form === "one" && isAlwaysOne ? "$1" : "";
        expect([key, words.trim() !== "", placesIn(words + implied)]).toEqual([key, true, wanted]);
      }
    }
  });

  if (locale !== "en")
    test("leaves no sentence in English", () => {
      const isSentence = (text) => text.match(/[a-z]{3,}/gi)?.length > 3;
      const same = Object.keys(english).filter(
        (key) => texts[key] === english[key] && isSentence(texts[key]),
      );
      expect(same).toEqual([]);
    });
});
