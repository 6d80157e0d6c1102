import { ham, spam, stranger } from "../support/sample-mail.ts";
import { eventually } from "./support/net.ts";
import { sharedScene } from "./support/shared-scene.ts";

describe("with the built-in filter on, as it is by default", () => {
  const scene = sharedScene(() => scene.startTrained({ builtInFilter: true }));
  const expectNewAnswers = ({ ham = 0, spam = 0 }) => scene.expectAnswers({ ham, spam });

  async function deliverUnsure() {
    const message = stranger();
    await scene.deliverUnsure([message]);
    return message;
  }

  // A rescue teaches that such mail is good, so a block makes sure of the verdict.
  async function deliverJunked(changes = {}, user = "ann") {
    await scene.ask("addSenders", ["pests.example"], "block");
    const message = spam({ from: "sales@pests.example", ...changes });
    await scene.deliver([message], { user });
    await scene.expectShown(message, { folder: "Junk", junk: true }, user);
    await scene.idle();
    return message;
  }

  afterEach(async () => expect((await scene.ask("getStatus")).problems).toEqual([]));

  test("Thunderbird's Spam button teaches and moves, and Not Spam then replaces the example", async () => {
    const message = await deliverUnsure();
    await scene.do.command("cmd_markAsJunk", "ann/Inbox", message.subject);
    await scene.idle();
    expect(await scene.expectIn("Junk", message)).not.toContain("thresher-unsure");
    await expectNewAnswers({ spam: 1 });

    await scene.do.command("cmd_markAsNotJunk", "ann/Junk", message.subject);
    await scene.expectIn("INBOX", message);
    await expectNewAnswers({ ham: 1 });
  });

  test("the message list's spam icon teaches and moves", async () => {
    const message = ham();
    await scene.deliver([message]);
    await scene.idle();
    await scene.expectShown(message, { junk: false });
    await scene.do.clickSpamIcon("ann/Inbox", message.subject);
    await scene.expectIn("Junk", message);
    await expectNewAnswers({ spam: 1 });
  });

  test("Thresher's own buttons teach, and put the message in its place", async () => {
    const [good, bad] = [await deliverUnsure(), await deliverUnsure()];
    await scene.answerInPopup("ham", "ann/Inbox", good);
    await scene.expectShown(good, { folder: "INBOX", unsure: false });
    await scene.answerInPopup("spam", "ann/Inbox", bad);
    await scene.expectIn("Junk", bad);
    await expectNewAnswers({ ham: 1, spam: 1 });

    await scene.answerInPopup("ham", "ann/Junk", bad);
    expect(await scene.expectIn("INBOX", bad)).not.toContain("Junk");
    await expectNewAnswers({ ham: 2 });
  });

  test("dragging into Junk teaches spam", async () => {
    const message = await deliverUnsure();
    await scene.do.drag("ann/Inbox", [message.subject], "ann/Junk");
    await expectNewAnswers({ spam: 1 });
    await scene.expectShown(message, { folder: "Junk", junk: true, unsure: false });
  });

  test("dragging out of Junk teaches ham, clears the mark and leaves it where it was dropped", async () => {
    const [toInbox, toArchive] = [await deliverJunked(), await deliverJunked()];
    await scene.do.drag("ann/Junk", [toInbox.subject], "ann/Inbox");
    await scene.do.drag("ann/Junk", [toArchive.subject], "ann/Archive");
    await expectNewAnswers({ ham: 2 });
    await scene.idle();
    await eventually(async () => expect(await scene.expectIn("INBOX", toInbox)).not.toContain("Junk"));
    await eventually(async () => expect(await scene.expectIn("Archive", toArchive)).not.toContain("Junk"));
  });

  test("Not Spam returns a message to the folder it was delivered to", async () => {
    await scene.do.createFolder("ann/Lists");
    await scene.do.addFilter("[list]", "ann/Lists");
    const message = await deliverJunked({ subject: "[list] Claim your bonus" });
    await scene.do.command("cmd_markAsNotJunk", "ann/Junk", message.subject);
    await expectNewAnswers({ ham: 1 });
    await eventually(async () =>
      expect(await scene.expectIn("Lists", message)).toContain("thresher-rescued"),
    );
  });

  test("Not Spam stands when a message filter then takes the message to Junk", async () => {
    const message = await deliverUnsure();
    await scene.do.command("cmd_markAsJunk", "ann/Inbox", message.subject);
    await scene.expectIn("Junk", message);
    await scene.idle();
    await scene.do.addFilter(message.subject, "ann/Junk");
    await scene.do.command("cmd_markAsNotJunk", "ann/Junk", message.subject);
    await scene.idle();
    await scene.do.getMail("ann");
    await scene.idle();
    await scene.expectIn("Junk", message);
    await expectNewAnswers({ ham: 1 });
  });

  test("a rescue stands when another program files the message before it can be read", async () => {
    const message = await deliverJunked();
    await scene.do.drag("ann/Junk", [message.subject], "ann/Archive");
    await scene.expectIn("Archive", message);
    await scene.server.move("ann", message, "Sent");
    for (const path of ["ann/Archive", "ann/Sent"]) await scene.do.sync(path);
    await expectNewAnswers({ ham: 1 });
    await scene.expectIn("Sent", message);
  });

  test("a rescue that the user takes back at once teaches spam", async () => {
    const message = await deliverJunked();
    await scene.do.drag("ann/Junk", [message.subject], "ann/Inbox");
    await scene.do.untilSynced("ann/Inbox", message.subject);
    await scene.do.drag("ann/Inbox", [message.subject], "ann/Junk");
    await expectNewAnswers({ spam: 1 });
    await scene.expectIn("Junk", message);
  });

  test("deleting from Junk is no correction", async () => {
    const message = await deliverJunked();
    await scene.do.command("cmd_delete", "ann/Junk", message.subject);
    await scene.expectIn("Trash", message);
    await scene.idle();
    await expectNewAnswers({});
  });

  test("corrections work in a POP account", async () => {
    await scene.addAccount("pat", "pop3");
    const message = await deliverJunked({}, "pat");
    await scene.do.command("cmd_markAsNotJunk", "pat/Junk", message.subject);
    await expectNewAnswers({ ham: 1 });
    await scene.idle();
    await scene.expectShown(message, { folder: "Inbox", junk: false }, "pat");

    await scene.do.command("cmd_markAsJunk", "pat/Inbox", message.subject);
    await scene.expectShown(message, { folder: "Junk", junk: true }, "pat");
    await expectNewAnswers({ spam: 1 });
  });

  test("rescued mail is never junked again, across a restart and moves by another program", async () => {
    const rescued = [await deliverJunked(), await deliverJunked()];
    await scene.do.command("cmd_markAsNotJunk", "ann/Junk", rescued[0].subject);
    await scene.idle();
    await scene.do.drag("ann/Junk", [rescued[1].subject], "ann/Inbox");
    await scene.idle();
    await scene.ask("addSenders", ["pests.example"], "block");
    await scene.restart();
    for (const message of rescued) {
      for (const folder of ["Archive", "INBOX"]) {
        await scene.server.move("ann", message, folder);
        await scene.sync("ann/Inbox", "ann/Archive");
      }
    }
    for (const message of rescued) await scene.expectShown(message, { folder: "INBOX", junk: false });
    await expectNewAnswers({ ham: 2 });
  });
});
