import "../support/fake-browser.ts";
import { reasonText } from "../../src/ui/reason-text.ts";
import { chanceText, judgementText } from "../../src/ui/verdict-text.ts";

const plain = (text) => text.replace(/[\u2068\u2069]/g, "");
const answeredAt = new Date(2021, 4, 3, 12).getTime();
afterEach(() => jest.restoreAllMocks());

test("a percentage beside an unsure verdict says what it is the chance of", () => {
  expect(judgementText({ verdict: "unsure", score: 4.42 })).toBe("Maybe spam (98.8% chance of spam)");
});

test("warned-of mail is given no percentage", () => {
  expect(judgementText({ verdict: "unsure", score: -9, warned: ["lookAlike"] })).toBe(
    "Maybe spam. The sender may not be who they seem.",
  );
});

test.each([
  [{ kind: "history", ham: 1, spam: 0 }, "You have had good mail from this address before."],
  [{ kind: "history", ham: 1041, spam: 0 }, "You have had at least 1,041 good messages from this address."],
  [{ kind: "history", ham: 4, spam: 2 }, "This address has sent you both good mail (4) and spam (2)."],
  [
    { kind: "nearCopy", side: "spam", answeredAt },
    "It is much like a message that you marked as spam on 3 May 2021.",
  ],
  [
    { kind: "typical", topic: "wording", side: "spam", examples: ["winner", "click here"] },
    "It uses words common in your spam: “winner”, “click here”.",
  ],
  [{ kind: "typical", topic: "wording", side: "ham", examples: [] }, "Its wording is common in good mail."],
])("%j reads %j", (reason, sentence) => {
  expect(plain(reasonText(reason))).toBe(sentence);
});

test("dates and numbers follow Thunderbird's language", () => {
  jest.spyOn(browser.i18n, "getUILanguage").mockReturnValue("de");
  expect(chanceText(4.42)).toBe("98,8\u00a0%");
  expect(reasonText({ kind: "nearCopy", side: "ham", answeredAt })).toContain("3. Mai 2021");
});
