import { newsletter, pastNewsletters, SHOP, UNSUBSCRIBE_PAGE } from "../support/newsletter-mail.ts";
import { ham, several } from "../support/sample-mail.ts";
import { ACCOUNT_TYPES } from "./support/fake-account.ts";
import { Stage } from "./support/stage.ts";

const withShop = (type = "imap", changes = {}) =>
  Stage.trained(type, ({ world }) => world.deliver("inbox", pastNewsletters(changes), { isRead: true }));

async function callSpam(stage, ...samples) {
  await stage.deliver(samples);
  stage.world.click("spam", samples, "inbox");
  await stage.idle();
  return stage.world.newsletters;
}

test.each(ACCOUNT_TYPES)(
  "on %s, Thunderbird's Spam button offers the whole link, once for a sender",
  async (type) => {
    const stage = await withShop(type);
    const first = newsletter();
    await callSpam(stage, first);
    const offers = await callSpam(stage, newsletter());
    expect(offers).toMatchObject([
      { sender: SHOP, wayOut: { url: UNSUBSCRIBE_PAGE, site: "seed-shop.example" } },
    ]);
    expect((await stage.ask.describeMessage(stage.idOf(first, "junk"))).newsletter).toEqual(offers[0]);
  },
);

test("a newsletter that was never opened, and so never learned, is familiar too", async () => {
  const stage = await Stage.trained();
  await stage.deliver(several(2, () => newsletter()));
  expect(await callSpam(stage, newsletter())).toMatchObject([{ sender: SHOP }]);
});

test("a sender whom the provider does not confirm can be blocked, but not unsubscribed from", async () => {
  const stage = await withShop("imap", { dmarc: "" });
  expect(await callSpam(stage, newsletter({ dmarc: "" }))).toMatchObject([
    { sender: SHOP, wayOut: undefined },
  ]);
});

test.each([
  ["a forgery", () => [newsletter({ dmarc: "fail" })]],
  ["a stranger's bulk mail", () => [newsletter({ from: "deals@far.example" })]],
  ["a familiar sender's own letter", () => [ham({ from: "news@choir.example" })]],
  ["mail of several senders at once", () => [newsletter(), ham()]],
])("nothing is offered for %s", async (_, make) => {
  const stage = await withShop();
  const samples = make();
  expect(await callSpam(stage, ...samples)).toEqual([]);
  expect(await stage.lessonOf(samples[0])).toBe("user spam");
});

test("nothing is offered after Block Sender, or for a move on another device", async () => {
  const [blocked, moved] = [newsletter(), newsletter()];
  for (const [sample, act] of [
    [blocked, (stage) => stage.ask.ruleOnSenders([stage.idOf(blocked, "inbox")], "block")],
    [moved, (stage) => stage.world.moveOnPhone([moved], "inbox", "junk")],
  ]) {
    const stage = await withShop();
    await stage.deliver([sample]);
    await act(stage);
    await stage.sync("inbox", "junk");
    expect([await stage.lessonOf(sample), stage.world.newsletters]).toEqual(["user spam", []]);
  }
});
