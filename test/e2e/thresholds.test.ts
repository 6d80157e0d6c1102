import { ham, spam } from "../support/sample-mail.ts";
import { eventually } from "./support/net.ts";
import { sharedScene } from "./support/shared-scene.ts";

const scene = sharedScene();

const saved = async () => (await scene.ask("getSettings")).thresholds;
const expectSaved = (thresholds) => eventually(async () => expect(await saved()).toEqual(thresholds));

test("refuses thresholds that make no sense, and keeps the old ones", async () => {
  const before = await saved();
  for (const [side, typed, reason] of [
    ["ham", "", "must be a number above 0"],
    ["spam", "40", "from 50"],
    ["ham", "99.5", "must not be above"],
    ["spam", "lots", "from 50"],
  ]) {
    await scene.open("thresholds");
    await scene.type(`#${side}-threshold`, typed);
    await scene.expectText(".outcome", reason);
  }
  expect(await saved()).toEqual(before);
});

test("typed thresholds take effect at once and survive a restart", async () => {
  await scene.open("thresholds");
  await scene.type("#ham-threshold", "0,000000000000001");
  await scene.expectText(".outcome", "Saved");
  await scene.type("#spam-threshold", " 99.999999999999 %");
  await expectSaved({ ham: 1e-15, spam: 99.999999999999 });
  const mail = [ham(), spam()];
  await scene.deliver(mail);
  for (const message of mail) await scene.expectShown(message, { folder: "INBOX", unsure: true });
  await scene.restart();
  expect(await saved()).toEqual({ ham: 1e-15, spam: 99.999999999999 });
});

test("a preset or a dragged handle is saved at once, and the page names what it would have got wrong", async () => {
  const odd = spam();
  await scene.deliver([odd]);
  await scene.expectIn("Junk", odd);
  await scene.idle();
  await scene.ask("answer", [await scene.idOf(odd)], "ham");
  await scene.idle();
  await scene.open("thresholds");
  await scene.mouse.click("[value=strict]");
  await expectSaved({ ham: 10, spam: 95 });
  await scene.expectText("#preview", /1 good message would have gone to Spam.*0 spam messages would/s);
  await scene.expectText("#mistakes", odd.subject);

  // The axis is in log-odds, on which 95% lies 62% of the way along.
  await scene.mouse.drag(await scene.mouse.pointOf(".track", 0.62), await scene.mouse.pointOf(".track", 0.8));
  await eventually(async () => expect(await saved()).toEqual({ ham: 10, spam: expect.closeTo(99.93, 1) }));
  await scene.mouse.click("[value=balanced]");
  await expectSaved({ ham: 20, spam: 99 });
});
