import { roleOf } from "../../src/background/thunderbird/roles.ts";
import { DAY_MS } from "../../src/time.ts";
import { ham, history, several, spam } from "../support/sample-mail.ts";
import { Stage } from "./support/stage.ts";

test.each([
  ["/Spam", undefined, "junk"],
  ["/Junk E-mail", undefined, "junk"],
  ["/INBOX/Courrier indésirable", "inbox", "junk"],
  ["/[Gmail]/Спам", "ordinary", "junk"],
  ["/迷惑メール", undefined, "junk"],
  ["/Deleted Messages", undefined, "trash"],
  ["/INBOX/Gelöschte Elemente", "inbox", "trash"],
  ["/Sent Items", undefined, "sent"],
  ["/Archive/2026", "archives", "archives"],
  ["/Junk/Phishing", "junk", "junk"],
  ["/Trash/Old project", "trash", "trash"],
  ["/INBOX/Receipts", "inbox", "ordinary"],
  ["/Research/Spam", "ordinary", "ordinary"],
  ["/Bulk", undefined, "ordinary"],
])("without SPECIAL-USE, %s under %s is %s", (path, parent, role) => {
  expect(roleOf({ path, name: path.split("/").at(-1) }, parent)).toBe(role);
});

test("a drag into a subfolder of Spam teaches spam, and filing there from Spam teaches nothing", async () => {
  const stage = await Stage.trained("imap", ({ world }) => world.createFolder("/Junk/Phishing"));
  const [missed, caught] = [ham(), spam()];
  await stage.deliver([missed, caught]);
  stage.world.drag([missed], "inbox", "/Junk/Phishing");
  stage.world.drag([caught], "junk", "/Junk/Phishing");
  await stage.idle();
  expect([await stage.lessonOf(missed), await stage.lessonOf(caught)]).toEqual(["user spam", undefined]);
});

test("the first run learns the user's own folders and Archive's years, but no folder of bad samples", async () => {
  const filed = {};
  const stage = await Stage.trained("imap", async ({ world }) => {
    for (const path of ["/Receipts", "/Archive/2025", "/Scam samples"]) {
      world.createFolder(path);
      filed[path] = ham({ daysAgo: 200 });
      await world.deliver(path, [filed[path]], { isRead: true });
    }
  });
  const lessons = await Promise.all(Object.values(filed).map((sample) => stage.lessonOf(sample)));
  expect(lessons).toEqual(["folder ham", "folder ham", undefined]);
});

test("an account added later is learned whole, though its folders are discovered late", async () => {
  const stage = await Stage.trained();
  const { world } = stage;
  const account = world.addAccount("imap");
  const all = account.folders;
  account.folders = new Map([...all].slice(0, 1));
  await stage.idle();
  account.folders = all;
  const past = history(5);
  await world.deliver("account2:inbox", past.ham, { isRead: true });
  await world.deliver("account2:junk", past.spam);
  await world.deliver("account2:sent", past.sent);
  await stage.sync("account2:inbox");
  expect((await stage.ask.getStatus()).examples).toMatchObject({
    folder: { ham: 35, spam: 35 },
    sent: { ham: 10 },
  });
});

test("a folder that fills after the first run is learned with no tab shown", async () => {
  const stage = await Stage.trained();
  const [old, shown] = [ham({ daysAgo: 300 }), stage.world.tabsShown];
  await stage.deliver([old], "archives", { isRead: true });
  expect([await stage.lessonOf(old), stage.world.tabsShown]).toEqual(["folder ham", shown]);
});

test("a first run that cannot read its mail tries again with no tab shown", async () => {
  const setReadable = ({ world, past }, isReadable) => {
    for (const sample of past.spam) world.itemOf(sample).isOutOfReach = !isReadable;
  };
  const stage = await Stage.trained("imap", (early) => setReadable(early, false));
  const shown = stage.world.tabsShown;
  expect([stage.wantsRetry, (await stage.ask.getStatus()).problems]).toMatchObject([
    true,
    expect.arrayContaining([expect.objectContaining({ kind: "learn" })]),
  ]);
  setReadable(stage, true);
  await stage.ring("retry");
  expect(await stage.ask.getStatus()).toMatchObject({ learned: { ham: 30, spam: 30 }, problems: [] });
  expect(stage.world.tabsShown).toBe(shown);
});

test("settings follow a renamed folder and its subfolders", async () => {
  const stage = await Stage.trained("imap", ({ world }) => {
    for (const path of ["/Lab", "/Lab/Chaff", "/Labels"]) world.createFolder(path);
  });
  await stage.ask.changeAccount("account1", {
    spamFolder: "/Lab/Chaff",
    unwatched: ["/Labels"],
    neverLearn: ["/Lab"],
  });
  stage.world.renameFolder("/Lab", "/Study");
  const bad = spam();
  await stage.deliver([bad]);
  expect(stage.world.placesOf(bad)).toEqual(["/Study/Chaff"]);
  expect((await stage.ask.getSettings()).accounts.account1).toMatchObject({
    unwatched: ["/Labels"],
    neverLearn: ["/Study"],
  });
});

describe("what is never to be learned from is not learned from Gmail's All Mail", () => {
  async function withLabel() {
    const stage = await Stage.trained("gmail", ({ world }) => world.createFolder("/Private"));
    await stage.ask.changeAccount("account1", { neverLearn: ["/Private"] });
    return stage;
  }

  test("when that folder is learned", async () => {
    const stage = await withLabel();
    const [secret, other] = several(2, () => ham({ daysAgo: 9 }));
    await stage.deliver([secret], "/Private", { isRead: true });
    await stage.deliver([other], "archives", { isRead: true });
    await stage.ask.learnFolder("account1://[Gmail]/All Mail", "ham");
    expect([await stage.lessonOf(secret), await stage.lessonOf(other)]).toEqual([undefined, "folder ham"]);
  });

  test("when it is kept", async () => {
    const stage = await withLabel();
    const [secret, other] = several(2, () => ham());
    await stage.deliver([secret, other], "inbox", { isRead: true });
    stage.world.drag([secret], "inbox", "/Private");
    await stage.sync("archives");
    stage.now += 4 * DAY_MS;
    await stage.ring("tidy");
    expect([await stage.lessonOf(secret), await stage.lessonOf(other)]).toEqual([undefined, "habit ham"]);
  });

  test("when a phone files spam there", async () => {
    const stage = await withLabel();
    const bad = spam();
    await stage.deliver([bad]);
    stage.world.moveOnPhone([bad], "junk", "/Private");
    await stage.sync("archives", "/Private");
    expect(await stage.lessonOf(bad)).toBeUndefined();
  });
});
