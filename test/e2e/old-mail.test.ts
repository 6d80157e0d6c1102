// Thunderbird calls all of this mail new.

import { history, several, spam } from "../support/sample-mail.ts";
import { Dovecot } from "./support/dovecot.ts";
import { sharedScene } from "./support/shared-scene.ts";

const old = several(150, (index) => spam({ daysAgo: 0.01 + index }));
const scene = sharedScene(async () => {
  const server = await Dovecot.start({ slowLink: { latencyMs: 5, bytesPerSecond: 200_000 } });
  await scene.start({ server, preferences: { "mail.server.default.offline_download": false } });
  await scene.fillMailbox(history(15));
  await server.deliverMany("ann", "INBOX", old);
  await scene.addAccount("ann");
  await scene.install();
});

/** Fresh spam shows that Thresher is at work. */
async function expectLeftAlone(messages) {
  await scene.idle();
  const fresh = spam();
  await scene.deliver([fresh]);
  await scene.expectIn("Junk", fresh);
  await scene.idle();
  const found = new Map((await scene.server.contents("ann")).map((message) => [message.subject, message]));
  const isTouched = ({ subject }) =>
    found.get(subject).folder !== "INBOX" || found.get(subject).flags.some((flag) => !flag.startsWith("\\"));
  expect(messages.filter(isTouched).map(({ subject }) => subject)).toEqual([]);
}

test("an Inbox that is repaired over a slow link", async () => {
  await scene.do.repairFolder("ann/Inbox");
  await expectLeftAlone(old);
});

test("an Inbox that the server has renumbered", async () => {
  await scene.server.renewUidValidity("ann", "INBOX");
  await scene.sync("ann/Inbox");
  await expectLeftAlone(old);
});

test("imported files, mail that a phone moves from Archive, and a deletion that is undone", async () => {
  const [imported, archived] = several(2, () => spam({ daysAgo: 40 }));
  await scene.do.importFiles("ann/Inbox", [imported.raw]);
  await scene.server.deliver("ann", "Archive", [archived]);
  await scene.server.move("ann", archived, "INBOX");
  await scene.sync("ann/Inbox");
  await scene.do.drag("ann/Inbox", [old[0].subject], "ann/Trash");
  await scene.idle();
  await scene.do.undo();
  await scene.sync("ann/Inbox", "ann/Trash");
  await expectLeftAlone([imported, archived, old[0]]);
});

test("but new spam with a false old Date is judged, in a subfolder too", async () => {
  const bad = spam({ headers: { Date: "Mon, 1 Jan 2001 10:00:00 +0000" } });
  await scene.do.createFolder("ann/Lists");
  await scene.server.deliver("ann", "Lists", [bad]);
  await scene.sync("ann/Lists");
  await scene.expectIn("Junk", bad);
});
