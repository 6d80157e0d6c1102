import "../support/fake-browser.ts";
import { readLocales } from "../../scripts/locales.ts";
import { showStatus } from "../../src/background/thunderbird/toolbar.ts";
import { t } from "../../src/i18n.ts";

const QUIET = {
  problems: [],
  questions: [],
  waiting: { unsure: 0, offers: 0 },
  learned: { ham: 0, spam: 0 },
};

test("a sentence takes the plural form of its number", () => {
  expect([1, 1200].map((count) => t("previewLost", count))).toEqual([
    "1 good message would have gone to Spam.",
    "1,200 good messages would have gone to Spam.",
  ]);
});

test("the Spam folder has one name, and no count of messages lacks its singular", () => {
  const texts = Object.values(readLocales().get("en"));
  expect(texts.filter((text) => /junk/i.test(JSON.stringify(text)))).toEqual([]);
  expect(
    texts.filter((text) => typeof text === "string" && /\$\d (\w+ )?(messages|ones|days)/.test(text)),
  ).toEqual([]);
});

test.each([
  [{}, "", "Filtering new mail"],
  [{ isOff: true }, "", "every account is switched off"],
  [{ waiting: { unsure: 1, offers: 0 } }, "1", "1 message waits"],
  [{ waiting: { unsure: 60, offers: 60 } }, "99+", "120 messages wait"],
  [{ waiting: { unsure: 1, offers: 0 }, problems: [{}] }, "!", "needs your attention"],
])("the toolbar button for %j", async (status, text, title) => {
  const action = { setTitle: jest.fn(), setBadgeText: jest.fn(), setBadgeBackgroundColor: jest.fn() };
  Object.assign(globalThis.browser, { action });
  await showStatus({ ...QUIET, ...status });
  expect(action.setBadgeText).toHaveBeenCalledWith({ text });
  expect(action.setTitle).toHaveBeenCalledWith({ title: expect.stringContaining(title) });
});
