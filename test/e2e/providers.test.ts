// The same gestures on every kind of server, each of which tells of them differently.

import { ham, several, spam } from "../support/sample-mail.ts";
import { Dovecot } from "./support/dovecot.ts";
import { Exchange } from "./support/exchange.ts";
import { Gmail } from "./support/gmail.ts";
import { sharedScene } from "./support/shared-scene.ts";

const UNFLAGGED = { junk: "Junk E-mail", trash: "Deleted Messages", sent: "Sent Items" };
const SET_UPS = {
  Gmail: async () => ({ server: await Gmail.start() }),
  Exchange: async () => ({ server: await Exchange.start(), builtInFilter: true }),
  "IMAP under INBOX., with no SPECIAL-USE": async () => ({
    server: await Dovecot.start({ prefix: "INBOX.", specialUse: false, names: UNFLAGGED }),
  }),
  "IMAP with no MOVE, marking as deleted": async () => ({
    server: await Dovecot.start({ move: false }),
    markAsDeleted: true,
  }),
};

describe.each(Object.keys(SET_UPS))("on %s", (name) => {
  const scene = sharedScene(async () => scene.startTrained(await SET_UPS[name]()));
  const subjectsOf = (messages) => messages.map(({ subject }) => subject);

  async function expectOutcome(use, messages, answers) {
    await scene.sync(scene.path("inbox"), scene.path("junk"));
    for (const message of messages) await scene.expectIn(scene.server.names[use], message);
    expect(await scene.ask("getStatus")).toMatchObject({
      examples: { user: { ham: 0, spam: 0, ...answers } },
      problems: [],
    });
  }

  async function junkedByServer(count) {
    const messages = several(count, () => spam());
    await scene.server.deliver("ann", scene.server.names.junk, messages);
    await scene.sync(scene.path("junk"));
    return messages;
  }

  async function missed(count) {
    const messages = several(count, () => ham());
    await scene.deliver(messages);
    await scene.idle();
    return messages;
  }

  test("new spam goes to the server's own Spam folder, and Not Spam brings it back for good", async () => {
    const bad = spam();
    await scene.deliver([bad]);
    await scene.expectIn(scene.server.names.junk, bad);
    await scene.idle();
    await scene.do.command("cmd_markAsNotJunk", scene.path("junk"), bad.subject);
    await expectOutcome("inbox", [bad], { ham: 1 });
  });

  test("Not Spam on mail that the server junked is learned, and not reversed", async () => {
    const messages = await junkedByServer(2);
    // In a folder that Thunderbird does not know for Spam, its own button does nothing to unmarked mail.
    if (name.includes("SPECIAL-USE"))
      await scene.ask("answer", [await scene.idOf(messages[0]), await scene.idOf(messages[1])], "ham");
    else await scene.do.command("cmd_markAsNotJunk", scene.path("junk"), subjectsOf(messages));
    await expectOutcome("inbox", messages, { ham: 2 });
  });

  test("Thunderbird's Spam button is learned, on one message and on several", async () => {
    const messages = await missed(4);
    await scene.do.command("cmd_markAsJunk", scene.path("inbox"), messages[0].subject);
    await scene.do.command("cmd_markAsJunk", scene.path("inbox"), subjectsOf(messages.slice(1)));
    await expectOutcome("junk", messages, { spam: 4 });
  });

  // With no MOVE, Thunderbird's Undo leaves the message where it was dragged.
  if (!name.includes("no MOVE"))
    test("Ctrl+Z after a drag into Spam takes back the lesson", async () => {
      const [message] = await missed(1);
      await scene.do.display(scene.path("inbox"));
      await scene.do.drag(scene.path("inbox"), [message.subject], scene.path("junk"));
      await expectOutcome("junk", [message], { spam: 1 });
      await scene.do.undo();
      await expectOutcome("inbox", [message], {});
    });

  test("a phone's moves into Spam and out of it are learned", async () => {
    const [[lost], [bad]] = [await junkedByServer(1), await missed(1)];
    await scene.server.move("ann", lost, scene.server.names.inbox);
    await scene.server.move("ann", bad, scene.server.names.junk);
    await expectOutcome("inbox", [lost], { ham: 1, spam: 1 });
  });
});
