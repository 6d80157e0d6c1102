import { ham, several, spam } from "../../support/sample-mail.ts";
import { eventually, sleep } from "../support/net.ts";
import { Scene } from "../support/scene.ts";
import {
  BURST,
  expectSorted,
  KILLS,
  killAndRelaunch,
  misplacedAmong,
  mixedMail,
  randomMoment,
} from "./trials.ts";

const scene = new Scene();
beforeAll(() => scene.startTrained());
afterEach(async () => expect(await scene.answers()).toEqual({ ham: 0, spam: 0 }));
afterAll(() => scene.stop());

test("a burst of mail", async () => {
  const mail = mixedMail(BURST);
  await scene.deliver(mail);
  await expectSorted(scene, mail);
});

test("Thunderbird is killed", async () => {
  const mail = several(KILLS, () => mixedMail(100));
  for (const round of mail) {
    await scene.deliver(round);
    await randomMoment(2500);
    await killAndRelaunch(scene);
  }
  await expectSorted(scene, mail.flat());
});

test("the event page is suspended", async () => {
  const mail = mixedMail(100);
  await scene.deliver(mail);
  await sleep(600);
  await scene.do.suspendAddOn();
  await scene.ask("getStatus");
  await expectSorted(scene, mail);
});

test("the server drops", async () => {
  const mail = mixedMail(100);
  await scene.deliver(mail);
  await sleep(500);
  await scene.server.pause();
  await scene.idle();
  await scene.server.resume();
  // Until it restarts, Thunderbird cannot read the few messages that it was fetching.
  await scene.sync("ann/Inbox");
  await scene.do.suspendBackground();
  await scene.ring("retry");
  const [{ problems }, waiting] = [await scene.ask("getStatus"), await misplacedAmong(scene, mail)];
  expect(waiting.length).toBeLessThanOrEqual(problems.length > 0 ? 3 : 0);
  for (const { places } of waiting) expect(places).toEqual(["INBOX"]);
  await scene.restart();
  await expectSorted(scene, mail);
});

test("a second client files the same mail", async () => {
  const mail = several(40, () => spam());
  await scene.deliver(mail);
  await scene.server.asClient("ann", async (client) => {
    await client.mailboxOpen("INBOX");
    await client.messageMove({ subject: mail[20].subject }, "Archive");
  });
  await expectSorted(
    scene,
    mail.filter((_, index) => index !== 20).map((message) => ({ ...message, folder: "Junk" })),
  );
  expect(await scene.server.copiesOf("ann", mail[20])).toHaveLength(1);
});

test("a message filter files the same mail", async () => {
  await scene.do.createFolder("ann/Lists");
  await scene.do.addFilter("[list]", "ann/Lists");
  const mail = several(20, (index) => ({
    ...(index % 2 ? spam : ham)({ subject: `[list] ${index}` }),
    folder: index % 2 ? "Junk" : "Lists",
  }));
  await scene.deliver(mail);
  await scene.idle();
  await scene.do.sync("ann/Lists");
  await expectSorted(scene, mail);
});

test("mail that comes while offline is filtered once online", async () => {
  const mail = mixedMail(10);
  await scene.do.setOffline(true);
  await scene.server.deliver("ann", "INBOX", mail);
  await scene.do.setOffline(false);
  await scene.do.getMail("ann");
  await expectSorted(scene, mail);
});

test("a message of one 30 MB line is judged, and so is the mail behind it", async () => {
  const padded = spam();
  const mail = [{ ...padded, raw: `${padded.raw}${"x".repeat(30e6)}\r\n`, folder: "Junk" }, ...mixedMail(4)];
  await scene.deliver(mail);
  await expectSorted(scene, mail);
});

test("encrypted mail is judged on its outside, and no key is asked for", async () => {
  const cipher = Buffer.from(several(600, (index) => index * 37)).toString("base64");
  const envelopes = [
    {
      type: 'multipart/encrypted; protocol="application/pgp-encrypted"; boundary=b',
      body: `--b\r\nContent-Type: application/pgp-encrypted\r\n\r\nVersion: 1\r\n--b\r\nContent-Type: application/octet-stream\r\n\r\n-----BEGIN PGP MESSAGE-----\r\n\r\n${cipher}\r\n-----END PGP MESSAGE-----\r\n--b--`,
    },
    { type: "application/pkcs7-mime; smime-type=enveloped-data", body: cipher },
  ];
  const mail = envelopes.map(({ type, body }) => ham({ headers: { "Content-Type": type }, body }));
  await scene.deliver(mail);
  for (const message of mail) {
    const id = await scene.idOf(message);
    await eventually(async () =>
      expect((await scene.ask("describeMessage", id)).onArrival.verdict).toBe("ham"),
    );
  }
  expect(await scene.thunderbird.run(`() => [...Services.wm.getEnumerator(null)].length`)).toBe(1);
});

test("the Junk folder is renamed on the server", async () => {
  await scene.server.asClient("ann", (client) => client.mailboxRename("Junk", "Old"));
  const bad = { ...spam(), folder: "Junk" };
  await scene.deliver([bad]);
  await expectSorted(scene, [bad]);
});
