import { DAY_MS } from "../../src/time.ts";
import { ham, several, spam } from "../support/sample-mail.ts";
import { Stage } from "./support/stage.ts";

test("the status says when every account is switched off", async () => {
  const stage = await Stage.trained();
  stage.world.addAccount("imap");
  await stage.ring("wake");
  const states = [];
  for (const { id } of await stage.ask.getAccounts()) {
    await stage.ask.changeAccount(id, { enabled: false });
    states.push((await stage.ask.getStatus()).isOff);
  }
  expect(states).toEqual([false, true]);
});

test("the advice on the built-in filter returns whenever that filter is seen at work", async () => {
  const stage = await Stage.trained();
  const seenAt = async () => (await stage.ask.getStatus()).builtIn?.at;
  const mark = async () => {
    const message = ham();
    await stage.deliver([message]);
    stage.world.markAsBuiltIn([message], "inbox");
    await stage.idle();
  };
  expect(await seenAt()).toBeUndefined();
  await mark();
  stage.stop();
  await stage.idle();
  expect(await seenAt()).toBeLessThan(stage.now);
  await stage.ask.dismissBuiltIn();
  expect(await seenAt()).toBeUndefined();
  await mark();
  expect(await seenAt()).toBe(stage.now);
  await stage.pass(15 * DAY_MS);
  expect(await seenAt()).toBeUndefined();
});

test("Sort lists what it will move, and leaves what is unticked", async () => {
  const stage = await Stage.trained();
  const bad = several(3, (index) => spam({ daysAgo: 50 + index }));
  await stage.deliver([...bad, ham({ daysAgo: 50 })], "archives");
  await stage.ask.previewSort(stage.world.describeFolder(stage.world.folder("archives")).id);
  const plan = await stage.ask.getSortPlan();
  expect(plan.map(({ subject }) => subject)).toEqual(bad.map(({ subject }) => subject));
  await stage.ask.applySort([plan[1].id]);
  expect(bad.flatMap((sample) => stage.world.placesOf(sample))).toEqual(["/Junk", "/Archive", "/Junk"]);
});

test("thresholds name the messages that they would have got wrong", async () => {
  const stage = await Stage.trained();
  const [odd, sly] = [spam(), ham()];
  await stage.deliver([odd, sly]);
  await stage.ask.answer([stage.idOf(odd, "junk")], "ham");
  await stage.ask.answer([stage.idOf(sly, "inbox")], "spam");
  await stage.idle();
  expect(await stage.ask.getMistakes({ ham: 20, spam: 99 })).toMatchObject([
    { label: "ham", subject: odd.subject },
    { label: "spam", subject: sly.subject },
  ]);
  expect(await stage.ask.getMistakes({ ham: 1e-30, spam: 100 - 1e-12 })).toEqual([]);
});

test("a backup that is cancelled gives no file", async () => {
  const stage = await Stage.trained();
  const [backup] = await Promise.all([stage.ask.exportBackup(), stage.ask.cancelTask()]);
  expect(backup).toBeUndefined();
});
