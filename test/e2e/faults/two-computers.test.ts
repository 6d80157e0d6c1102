import { spam } from "../../support/sample-mail.ts";
import { eventually } from "../support/net.ts";
import { Scene } from "../support/scene.ts";
import { expectSorted, mixedMail, RACES } from "./trials.ts";

const [one, other] = [new Scene(), new Scene()];

beforeAll(async () => {
  await one.startTrained();
  // By its tag, the second computer knows of the first.
  const junked = spam();
  await one.deliver([junked]);
  await one.expectIn("Junk", junked);
  await other.start({ server: one.server });
  await other.addAccount("ann");
  await other.install();
});
afterEach(async () => {
  for (const scene of [one, other]) if (!scene.thunderbird.isRunning) await scene.thunderbird.launch();
  await bothIdle();
  for (const scene of [one, other]) await scene.reset();
});
afterAll(async () => {
  await other.thunderbird?.stop();
  await one.stop();
});

/** What one does gives the other something to do. */
async function bothIdle() {
  for (const scene of [one, other, one]) if (scene.thunderbird.isRunning) await scene.sync("ann/Inbox");
}

async function deliverToBoth(mail) {
  await one.server.deliver("ann", "INBOX", mail);
  await Promise.all([one.do.getMail("ann"), other.do.getMail("ann")]);
}

async function junkWhileOtherIsClosed() {
  await other.thunderbird.quit();
  const message = spam();
  await one.deliver([message]);
  await one.expectIn("Junk", message);
  return message;
}

async function rescue(message) {
  await one.do.sync("ann/Junk");
  await one.do.command("cmd_markAsNotJunk", "ann/Junk", message.subject);
}

async function expectLeftInInbox(message) {
  await one.expectIn("INBOX", message);
  await other.sync("ann/Inbox", "ann/Junk");
  await other.expectShown(message, { folder: "INBOX" });
  await bothIdle();
  await one.expectIn("INBOX", message);
}

test("mail that both get in the same instant is moved once", async () => {
  for (let race = 0; race < RACES; race++) {
    const mail = mixedMail(6);
    await deliverToBoth(mail);
    await bothIdle();
    await expectSorted(one, mail);
  }
  for (const scene of [one, other]) expect(await scene.answers()).toEqual({ ham: 0, spam: 0 });
});

test("a message that both judged stays rescued", async () => {
  const message = spam();
  await deliverToBoth([message]);
  await one.expectIn("Junk", message);
  await bothIdle();
  await rescue(message);
  await expectLeftInInbox(message);
});

test("a message that was junked and rescued while the other was closed stays rescued", async () => {
  const message = await junkWhileOtherIsClosed();
  await rescue(message);
  await eventually(async () => expect(await one.expectIn("INBOX", message)).toContain("thresher-rescued"));
  await other.thunderbird.launch();
  await expectLeftInInbox(message);
  expect(await other.answers()).toEqual({ ham: 1, spam: 0 });
});

test("a message that a phone rescued while the other was closed stays rescued", async () => {
  const message = await junkWhileOtherIsClosed();
  await bothIdle();
  await one.server.move("ann", message, "INBOX");
  await one.do.getMail("ann");
  await eventually(async () => expect(await one.expectIn("INBOX", message)).toContain("thresher-rescued"));
  await other.thunderbird.launch();
  await expectLeftInInbox(message);
  expect(await other.answers()).toEqual({ ham: 1, spam: 0 });
});

test("a sender cannot forge the tags that keep mail from Junk", async () => {
  await one.thunderbird.quit();
  const tags = "thresher-rescued thresher-unsure thresher-spam";
  const message = spam({
    headers: { "X-Mozilla-Keys": tags, "X-Keywords": tags },
  });
  await other.deliver([message]);
  await other.expectIn("Junk", message);
});
