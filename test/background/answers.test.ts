import { HOUR_MS } from "../../src/time.ts";
import { ham, spam } from "../support/sample-mail.ts";
import { ACCOUNT_TYPES } from "./support/fake-account.ts";
import { FakeMailbox } from "./support/fake-mailbox.ts";
import { Stage } from "./support/stage.ts";

describe.each(ACCOUNT_TYPES)("on %s", (type) => {
  test.each([
    ["into", "ham", "inbox", "junk"],
    ["out of", "spam", "junk", "inbox"],
  ])("Ctrl+Z after a drag %s Spam brings back the old example and the marks", async (_, label, from, to) => {
    const stage = await Stage.trained(type);
    const { world } = stage;
    const sample = stage.past[label][0];
    const weight = await stage.ask.weighWords("cheap pills rehearsal");
    world.drag([sample], from, to);
    await stage.idle();
    expect(await stage.lessonOf(sample)).toBe(label === "ham" ? "user spam" : "user ham");
    world.undo();
    await stage.sync(from, to);
    expect([await stage.lessonOf(sample), world.itemOf(sample).isMarkedSpam]).toEqual([
      `folder ${label}`,
      label === "spam",
    ]);
    expect(await stage.ask.weighWords("cheap pills rehearsal")).toBe(weight);
    expect((await stage.ask.getActivity("", 1)).items).toMatchObject([{ undone: true }]);
  });

  test.each([
    ["spam", "ham", "inbox"],
    ["ham", "spam", "junk"],
  ])(
    "Ctrl+Z after Thresher's button for %s takes back the move and the lesson",
    async (said, label, from) => {
      const stage = await Stage.trained(type);
      const { world } = stage;
      const sample = stage.past[label][0];
      await stage.ask.answer([stage.idOf(sample, from)], said, true);
      await stage.idle();
      expect(await stage.lessonOf(sample)).toBe(`user ${said}`);
      world.undo();
      await stage.sync("inbox", "junk");
      expect([
        await stage.lessonOf(sample),
        world.itemOf(sample).isMarkedSpam,
        world.placesOf(sample),
      ]).toEqual([`folder ${label}`, label === "spam", [world.folder(from).path]]);
    },
  );

  test("a drag back by hand is an answer", async () => {
    const stage = await Stage.trained(type);
    const sample = stage.past.ham[0];
    stage.world.drag([sample], "inbox", "junk");
    await stage.idle();
    stage.world.drag([sample], "junk", "inbox");
    await stage.idle();
    expect(await stage.lessonOf(sample)).toBe("user ham");
  });

  test("Thunderbird's buttons teach, also on mail that the server junked, and are not reversed", async () => {
    const stage = await Stage.trained(type);
    const { world } = stage;
    const [missed, lost] = [ham(), spam()];
    await stage.deliver([missed]);
    await stage.deliver([lost], "junk");
    world.click("spam", [missed], "inbox");
    world.click("ham", [lost], "junk");
    await stage.idle();
    await stage.ring("startUp");
    expect([await stage.lessonOf(missed), await stage.lessonOf(lost)]).toEqual(["user spam", "user ham"]);
    expect([missed, lost].flatMap((sample) => world.placesOf(sample))).toEqual(
      ["junk", "inbox"].map((role) => world.folder(role).path),
    );
  });
});

test("Undo fetches a folder that lists the message only as a stand-in with no content", async () => {
  const stage = await Stage.trained();
  const { world } = stage;
  const sample = stage.past.spam[0];
  await stage.ask.answer([stage.idOf(sample, "junk")], "ham", true);
  await stage.idle();
  const tabsShown = world.tabsShown;
  Object.defineProperty(world.itemOf(sample), "hasNoContent", { get: () => world.tabsShown === tabsShown });
  await stage.ask.undo((await stage.ask.getActivity("", 1)).items[0].at);
  expect([world.placesOf(sample), await stage.lessonOf(sample)]).toEqual([["/Junk"], "folder spam"]);
});

test("a move back long after a drag is an answer from another device", async () => {
  const stage = await Stage.trained();
  const sample = stage.past.ham[0];
  stage.world.drag([sample], "inbox", "junk");
  await stage.idle();
  await stage.pass(HOUR_MS);
  stage.world.moveOnPhone([sample], "junk", "inbox");
  await stage.sync("inbox");
  expect(await stage.lessonOf(sample)).toBe("user ham");
});

test("an answer outlasts a crash at any call to the mailbox", async () => {
  for (let calls = 1; calls <= 24; calls++) {
    const stage = await Stage.trained();
    const missed = ham();
    await stage.deliver([missed]);
    stage.callsUntilCrash = calls;
    stage.world.click("spam", [missed], "inbox");
    await stage.idle();
    expect([calls, await stage.lessonOf(missed), stage.world.placesOf(missed)]).toEqual([
      calls,
      "user spam",
      ["/Junk"],
    ]);
  }
});

test("a rescue that Ctrl+Z can undo keeps its tag, even if the move loses it", async () => {
  const stage = await Stage.trained();
  const { world } = stage;
  const sample = spam();
  await stage.deliver([sample]);
  await stage.sync("junk");
  // As a stand-in does, it shows the tag until the folder has settled.
  const { untilSettled } = FakeMailbox.prototype;
  const settling = jest
    .spyOn(FakeMailbox.prototype, "untilSettled")
    .mockImplementation(async function (folder) {
      await untilSettled.call(this, folder);
      if (folder.role === "inbox") world.itemOf(sample).tag = undefined;
    });
  await stage.ask.answer([stage.idOf(sample, "junk")], "ham", true);
  await stage.idle();
  expect(settling).toHaveBeenCalledWith(expect.objectContaining({ role: "inbox" }));
  expect([world.placesOf(sample), world.itemOf(sample).tag]).toEqual([["/INBOX"], "rescued"]);
  settling.mockRestore();
});
