import "../support/fake-browser.ts";
import { onBanner, showBadge, showBadges } from "../../src/background/thunderbird/controls.ts";
import { headerKeyOf } from "../../src/background/thunderbird/messages.ts";
import { defineTags } from "../../src/background/thunderbird/tags.ts";
import { Writer } from "../../src/background/thunderbird/writer.ts";

let lastId = 0;
beforeEach(() => jest.spyOn(Date, "now").mockReturnValue(0));
afterEach(() => jest.restoreAllMocks());

function display(properties = {}, warnings = []) {
  const message = { id: ++lastId, tags: ["thresher-unsure"], junk: false, ...properties };
  Object.assign(browser, {
    tabs: { query: async () => [{ id: 1 }], sendMessage: jest.fn(async () => {}) },
    messageDisplay: { getDisplayedMessages: async () => ({ messages: [message] }) },
    messageDisplayAction: { setBadgeText: jest.fn(), setBadgeBackgroundColor: jest.fn() },
  });
  const background = { judge: jest.fn(async () => ({ verdict: "unsure", score: 0, warnings })) };
  return {
    background,
    id: message.id,
    badge: () => showBadge(background, 1),
    banner: () => onBanner(background, { banner: {} }, 1),
  };
}

test.each([
  ["badge", "banner"],
  ["banner", "badge"],
])(
  "a message is judged once for its %s and %s, and afresh when it is next displayed",
  async (first, second) => {
    const shown = display();
    for (const times of [1, 2]) {
      await shown[first]();
      await shown[second]();
      expect(shown.background.judge).toHaveBeenCalledTimes(times);
    }
  },
);

test("after an answer the badge has a new score, and the banner goes", async () => {
  const { background, banner, id } = display();
  await banner();
  background.judge.mockResolvedValue({ verdict: "ham", score: -9, warnings: [] });
  await showBadges(background, [id]);
  expect(browser.messageDisplayAction.setBadgeText).toHaveBeenLastCalledWith({ tabId: 1, text: "0%" });
  expect(browser.tabs.sendMessage).toHaveBeenCalledWith(1, "answered");
});

test("under Thunderbird's own spam bar there is no second question, but a warning stays", async () => {
  const warnings = [{ kind: "failedChecks", usual: "desk@bank.example" }];
  expect(await display().banner()).toEqual({ warnings: [] });
  expect(await display({ junk: true }).banner()).toBeUndefined();
  expect(await display({ junk: true }, warnings).banner()).toEqual({ warnings });
});

test("tags follow the language under the same keys, unless the user has renamed them", async () => {
  const [names, kept] = [new Map(), new Map()];
  globalThis.localStorage = {
    getItem: (key) => kept.get(key) ?? null,
    setItem: (key, value) => kept.set(key, value),
  };
  const tags = {
    list: async () => [...names].map(([key, tag]) => ({ key, tag })),
    create: async (key, tag) => names.set(key, tag),
    update: async (key, { tag }) => names.set(key, tag),
  };
  browser.messages = { tags };
  names.set("thresher-unsure", "Maybe Spam").set("thresher-rescued", "Mine");
  for (const language of ["de", "fr"]) {
    jest
      .spyOn(browser.i18n, "getMessage")
      .mockImplementation((key) => (key.includes("__") ? "" : `${language} ${key}`));
    await defineTags();
    expect(Object.fromEntries(names)).toEqual({
      "thresher-unsure": `${language} unsureTag`,
      "thresher-spam": `${language} spamTag`,
      "thresher-rescued": "Mine",
    });
  }
});

test("where Thunderbird cannot join a move to its Undo, the move is still made", async () => {
  const raw = { id: 1, headerMessageId: "a@b.example" };
  const moved = [];
  browser.messages = {
    get: async () => raw,
    move(ids, folderId, ...options) {
      if (options.length > 0) throw new Error("Incorrect argument types for messages.move.");
      return Promise.resolve(moved.push([ids, folderId]));
    },
  };
  await new Writer().move(
    [{ ...raw, headerKey: headerKeyOf(raw), folder: { id: "inbox" } }],
    { id: "spam" },
    true,
  );
  expect(moved).toEqual([[[1], "spam"]]);
});
