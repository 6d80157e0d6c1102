// What the background assumes of a `Mailbox`. The fake and real Thunderbird both pass it.

import { headerValue } from "../../../src/mail/excerpt.ts";
import { ham, several, spam } from "../../support/sample-mail.ts";

/**
 * A rig has a `mailbox` (with `all` for a whole listing), `takeEvents`, which waits until all is still, and what a
 * server, a phone and the user can do. Its folders are named by their role.
 */
export function describeContract(type, startRig) {
  const isImap = type === "imap" || type === "gmail";
  let rig;
  let mailbox;
  beforeAll(async () => {
    rig = await startRig();
    mailbox = rig.mailbox;
  });
  afterAll(() => rig.stop());

  const folder = async (role) => (await mailbox.folders(rig.accountId)).find((one) => one.role === role);
  const listed = async (role, { subject }) =>
    (await mailbox.all(await folder(role))).filter((one) => one.subject === subject);
  const ofType = (events, wanted) => events.filter((event) => event.type === wanted);
  const changedRoles = (events) => ofType(events, "changed").map((event) => event.folder.role);
  const routes = (events) =>
    ofType(events, "moved").flatMap(({ moves }) =>
      moves.map(({ before, after }) => `${before.folder.role} to ${after.folder.role}`),
    );

  async function given(role, sample = ham(), options = { isRead: true }) {
    await rig.deliver(role, [sample], options);
    await rig.sync(role);
    const events = await rig.takeEvents();
    return { sample, events, message: (await listed(role, sample))[0] };
  }

  test("knows each folder's role, and finds it by its id", async () => {
    const [inbox, junk] = [await mailbox.inbox(rig.accountId), await mailbox.spamFolder(rig.accountId)];
    expect([inbox.role, junk.role, junk.isOnServer]).toEqual(["inbox", "junk", type !== "local"]);
    expect(await mailbox.folder(junk.id)).toEqual(junk);
    expect(await mailbox.folder(`${junk.id}/Missing`)).toBeUndefined();
  });

  test("announces unread mail, and then tells of the change in its folder", async () => {
    const { sample, events, message } = await given("inbox", ham(), { isRead: false });
    expect(ofType(events, "announced")).toMatchObject([
      { messages: [{ subject: sample.subject, isNew: true }] },
    ]);
    expect(events.at(-1)).toMatchObject({ type: "changed", folder: { role: "inbox" } });
    expect(message).toMatchObject({
      isRead: false,
      isMarkedSpam: false,
      recipients: [expect.stringContaining("ann@home.example")],
    });
    expect((await mailbox.count(message.folder)).total).toBe((await mailbox.all(message.folder)).length);
  });

  test("finds mail by its dates, its Message-ID, being read and its tag, and marks it with no event", async () => {
    const { message } = await given("inbox", ham({ daysAgo: 900 }));
    await mailbox.mark(message, { tag: "spam" });
    await mailbox.mark(message, { tag: "unsure", spam: true });
    const { date, headerMessageId } = message;
    const finds = async (query) =>
      (await mailbox.all(message.folder, query)).some(({ id }) => id === message.id);
    for (const query of [
      { from: date, to: date },
      { headerMessageId },
      { isRead: true },
      { tags: ["unsure"] },
    ])
      expect(await finds(query)).toBe(true);
    for (const query of [{ from: date + 1 }, { to: date - 1 }, { isRead: false }, { tags: ["spam"] }])
      expect(await finds(query)).toBe(false);
    expect(await mailbox.refresh(message)).toMatchObject({ isMarkedSpam: true, tag: "unsure" });
    expect(ofType(await rig.takeEvents(), "marked")).toEqual([]);
  });

  test("reads several messages of a folder at once, however slow the server", async () => {
    const samples = several(6, () => ham());
    await rig.deliver("junk", samples, { isRead: true });
    await rig.sync("junk");
    await rig.takeEvents();
    const messages = await Promise.all(samples.map(async (sample) => (await listed("junk", sample))[0]));
    const contents = await rig.readSlowly(messages);
    expect(contents.map(({ excerpt }) => headerValue(excerpt, "subject"))).toEqual(
      samples.map(({ subject }) => subject),
    );
  });

  test("a move keeps the fingerprint, the header key and the marks, ends the id, and passes over what has left", async () => {
    const { sample, message } = await given("inbox", spam());
    const { fingerprint } = await mailbox.read(message);
    await mailbox.mark(message, { spam: true, tag: "spam" });
    await mailbox.move([message], await folder("junk"));
    expect(routes(await rig.takeEvents())).toEqual(["inbox to junk"]);
    await mailbox.move([message], await folder("trash"));
    expect([await mailbox.refresh(message), await mailbox.read(message)]).toEqual([undefined, undefined]);
    const [moved] = await listed("junk", sample);
    expect(moved).toMatchObject({
      headerKey: message.headerKey,
      isMarkedSpam: true,
      tag: "spam",
      hasBuiltInMark: false,
    });
    expect((await mailbox.read(moved)).fingerprint).toBe(fingerprint);
  });

  test("tells of the user's drag, but of its Undo only outside IMAP", async () => {
    const { sample } = await given("inbox");
    await rig.drag([sample], "inbox", "junk");
    const dragged = await rig.takeEvents();
    expect(dragged.some(({ hasLostMail }) => hasLostMail)).toBe(false);
    expect(routes(dragged)).toEqual(["inbox to junk"]);
    expect(ofType(dragged, "moved")[0].moves[0].mayBeUndo).toBe(false);
    await rig.undo();
    await rig.sync("inbox", "junk");
    const undone = await rig.takeEvents();
    expect(ofType(undone, "moved")).toMatchObject(isImap ? [] : [{ moves: [{ mayBeUndo: true }] }]);
    expect(changedRoles(undone)).toContain("inbox");
    expect([(await listed("inbox", sample)).length, (await listed("junk", sample)).length]).toEqual([1, 0]);
  });

  test("tells of Spam clicked on several messages once, and on Exchange they move with no word of it", async () => {
    const samples = [(await given("inbox")).sample, (await given("inbox")).sample];
    await rig.click("spam", samples, "inbox");
    const events = await rig.takeEvents();
    expect(ofType(events, "marked")).toMatchObject([{ by: "user", spam: true, messages: [{}, {}] }]);
    expect(routes(events)).toEqual([]);
    expect(await listed(type === "exchange" ? "junk" : "inbox", samples[0])).toHaveLength(1);
  });

  test("Not Spam on unmarked mail in Spam is only a move, and on Exchange only a change", async () => {
    const { sample } = await given("junk");
    await rig.click("ham", [sample], "junk");
    const events = await rig.takeEvents();
    expect(ofType(events, "marked")).toEqual([]);
    expect(routes(events)).toEqual(type === "exchange" ? [] : ["junk to inbox"]);
    expect(changedRoles(events)).toEqual(expect.arrayContaining(["inbox", "junk"]));
    expect(events.some(({ hasLostMail }) => hasLostMail)).toBe(type === "exchange");
    expect(await listed("inbox", sample)).toHaveLength(1);
  });

  if (type === "local") return;

  test("another device's move is only a departure and a change", async () => {
    const { sample } = await given("inbox");
    await rig.moveOnPhone([sample], "inbox", "junk");
    await rig.sync("inbox", "junk");
    const events = await rig.takeEvents();
    expect(routes(events)).toEqual([]);
    expect(
      ofType(events, "removed").flatMap(({ messages }) => messages.map(({ subject }) => subject)),
    ).toEqual(type === "exchange" ? [] : [sample.subject]);
    expect(changedRoles(events)).toEqual(expect.arrayContaining(["inbox", "junk"]));
  });

  test("a repair tells of no departure, and lists old unread mail as new", async () => {
    const { sample, message } = await given("inbox", ham({ daysAgo: 30 }), { isRead: false });
    await rig.repair("inbox");
    expect(ofType(await rig.takeEvents(), "removed").flatMap(({ messages }) => messages)).toEqual([]);
    expect(await listed("inbox", sample)).toMatchObject([{ headerKey: message.headerKey, isNew: true }]);
  });

  if (!isImap) return;

  test("a quiet check brings a Spam folder that lists some mail up to date", async () => {
    await given("junk");
    await rig.disconnect();
    const sample = spam();
    await rig.deliver("junk", [sample], {});
    expect(await listed("junk", sample)).toEqual([]);
    expect(await mailbox.checkQuietly(await folder("junk"))).toBe(true);
    expect(await listed("junk", sample)).toHaveLength(1);
  });
}
