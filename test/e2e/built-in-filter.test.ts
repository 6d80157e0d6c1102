import { ham, several, spam, stranger } from "../support/sample-mail.ts";
import { sharedScene } from "./support/shared-scene.ts";

// After one click on Spam, and with no good mail learned, the built-in filter marks everything.
const scene = sharedScene(async () => {
  // In Thunderbird 140 it passes over IMAP mail that is being downloaded for offline use.
  const preferences = { "mail.server.default.offline_download": false };
  await scene.startTrained({ builtInFilter: true, preferences });
  await scene.addAccount("pat", "pop3");
  await scene.do.createFolder("pat/Junk", "Junk");
  await scene.ask("changeAccount", "account2", { trial: true });
  const first = spam();
  await scene.deliver([first]);
  await scene.idle();
  await scene.ask("changeAccount", "account2", { trial: false });
  await scene.do.command("cmd_markAsJunk", "ann/Inbox", first.subject);
  await scene.expectIn("Junk", first);
  await scene.reset();
});
beforeEach(async () => {
  await scene.widenUnsure();
  await scene.do.setPreference("mail.spam.markAsReadOnSpam", false);
  for (const user of ["ann", "pat"]) await scene.do.letBuiltInFilterMove(`${user}/Junk`, false);
});
afterEach(async () =>
  expect((await scene.ask("getStatus")).examples).toMatchObject({
    user: { ham: 0, spam: 0 },
    folder: { spam: 30 },
  }),
);

// Only a mark that Thresher has cleared is both off and set by a "user".
const CLEARED = { junk: false, markedBy: "user" };

test.each([
  ["ann", "INBOX"],
  ["pat", "Inbox"],
])("clears its marks from %s's good mail, leaves the others, and learns from none", async (user, folder) => {
  const [good, odd, bad] = [several(5, () => ham()), stranger(), spam()];
  await scene.deliver([...good, odd, bad], { user });
  for (const message of good) await scene.expectShown(message, { folder, ...CLEARED }, user);
  await scene.expectShown(odd, { folder, junk: true, markedBy: "plugin", unsure: true }, user);
  await scene.expectShown(bad, { folder: "Junk" }, user);
  await scene.idle();
  await scene.open("overview");
  await scene.expectText("#built-in", `still marking mail in ${user}@`);
});

test("is not misled when the built-in filter marks its spam as read", async () => {
  await scene.do.setPreference("mail.spam.markAsReadOnSpam", true);
  await scene.do.letBuiltInFilterMove("pat/Junk");
  const good = several(3, () => ham());
  await scene.deliver(good, { user: "pat" });
  for (const message of good) await scene.expectShown(message, { folder: "Inbox", ...CLEARED }, "pat");
  await scene.idle();
});

test("brings back good mail that the built-in filter moved to Junk", async () => {
  await scene.do.letBuiltInFilterMove("ann/Junk");
  const [good, bad] = [several(3, () => ham()), spam()];
  await scene.deliver([...good, bad]);
  await scene.idle();
  for (const message of good) expect(await scene.expectIn("INBOX", message)).toContain("NonJunk");
  await scene.expectIn("Junk", bad);
});

test("reports no problem with mail that the built-in filter moved before it was announced", async () => {
  await scene.do.letBuiltInFilterMove("ann/Junk");
  const message = spam();
  await scene.deliver([message]);
  await scene.expectIn("Junk", message);
  await scene.idle();
  expect((await scene.ask("getStatus")).problems).toEqual([]);
});
