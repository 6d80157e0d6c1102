import { ham, spam } from "../support/sample-mail.ts";
import { eventually } from "./support/net.ts";
import { sharedScene } from "./support/shared-scene.ts";

const scene = sharedScene();

async function save(hamThreshold, spamThreshold, expectedResult) {
  await scene.open("thresholds");
  await scene.type("#ham-threshold", hamThreshold);
  await scene.type("#spam-threshold", spamThreshold);
  await scene.click("button[type=submit]");
  await eventually(async () => expect(await scene.text(".outcome")).toContain(expectedResult));
}

test("refuses thresholds that make no sense, and keeps the old ones", async () => {
  const before = (await scene.ask("getSettings")).thresholds;
  await save("", "90", "must be a number above 0");
  await save("10", "40", "from 50");
  await save("95", "90", "must not be above");
  await save("10", "lots", "from 50");
  expect((await scene.ask("getSettings")).thresholds).toEqual(before);
});

test("saved thresholds take effect at once and survive a restart", async () => {
  await save("0,000000000000001", " 99.999999999999 %", "Saved");
  const mail = [ham(), spam()];
  await scene.deliver(mail);
  for (const message of mail) await scene.expectShown(message, { folder: "INBOX", unsure: true });
  await scene.restart();
  expect((await scene.ask("getSettings")).thresholds).toEqual({ ham: 1e-15, spam: 99.999999999999 });
});

test("the handles preview a setting on the user's own mail, and Reset goes back", async () => {
  await scene.ask("changeSettings", { thresholds: { ham: 5, spam: 60 } });
  await scene.open("thresholds");
  await scene.click("[name=reset]");
  await scene.expectText(
    "#preview",
    /Of your last 40 learned messages this would have junked 0 good ones, missed 0 spam/,
  );
  expect((await scene.ask("getSettings")).thresholds).toEqual({ ham: 20, spam: 99 });
  await scene.type("#spam-threshold", "99.9999999999");
  await scene.expectText("#preview", /asked about [1-9]/);
  await scene.type(".handles .spam", "7");
  await scene.expectText("#preview", "asked about 0");
  await scene.click("button[type=submit]");
  await scene.expectText(".outcome", "Saved");
  expect((await scene.ask("getSettings")).thresholds).toEqual({ ham: 20, spam: 99.909 });
  await scene.click("[name=recommended]");
  await eventually(async () =>
    expect((await scene.ask("getSettings")).thresholds).toEqual({ ham: 20, spam: 99 }),
  );
});
