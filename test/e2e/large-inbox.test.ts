// A large Inbox is searched a span of dates at a time.

import { ham, history, several, spam } from "../support/sample-mail.ts";
import { eventually } from "./support/net.ts";
import { Scene } from "./support/scene.ts";

const scene = new Scene();
const TWIN = {
  from: "sales@cheap-pills.example",
  subject: "Twin",
  headers: { "Message-ID": "<twin@far.example>" },
};
const oldSpam = spam({ daysAgo: 90 });
// Thunderbird does not announce mail that was read elsewhere.
const deliverUnannounced = (message) => scene.deliver([message], { flags: ["\\Seen"] });

beforeAll(async () => {
  await scene.start({ preferences: { "mail.server.default.offline_download": false } });
  const unread = several(1500, (index) => ham({ daysAgo: 5 + index }));
  await scene.server.deliverMany("ann", "INBOX", [oldSpam, spam({ ...TWIN, daysAgo: 90 }), ...unread]);
  await scene.fillMailbox({
    ham: several(30, (index) => ham({ daysAgo: 70 * index })),
    spam: history().spam,
  });
  await scene.addAccount("ann");
  await scene.thunderbird.install();
  await scene.untilFiltering();
  await scene.idle();
});
afterAll(() => scene.stop());

test("the first run learns the read mail of every span", async () => {
  expect((await scene.ask("getStatus")).learned).toEqual({ ham: 30, spam: 30 });
});

test("recent mail, announced or not, is dealt with without listing the Inbox", async () => {
  const before = await scene.do.countDescribed();
  const mail = several(3, () => spam());
  await deliverUnannounced(mail[0]);
  await scene.idle();
  await scene.deliver(mail.slice(1));
  for (const message of mail) await scene.expectIn("Junk", message);
  await scene.idle();
  expect((await scene.do.countDescribed()) - before).toBeLessThan(200);
});

test.each([100, 5000])("finds unannounced spam that is dated %i days back", async (daysAgo) => {
  const bad = spam({ headers: { Date: new Date(Date.now() - daysAgo * 86_400_000).toUTCString() } });
  await deliverUnannounced(bad);
  await scene.expectIn("Junk", bad);
});

test("of two messages with the same headers, takes the later for the new one, and leaves old mail", async () => {
  await deliverUnannounced(spam(TWIN));
  await eventually(async () => {
    const twins = await scene.server.copiesOf("ann", TWIN);
    expect(Object.fromEntries(twins.map(({ folder, flags }) => [folder, flags.includes("\\Seen")]))).toEqual({
      INBOX: false,
      Junk: true,
    });
  });
  await scene.expectIn("INBOX", oldSpam);
});

test("another large folder is searched only at start-up, yet its announced mail is judged at once", async () => {
  const file = async (mail, flags) => {
    await scene.server[mail.length > 100 ? "deliverMany" : "deliver"]("ann", "Lists", mail, flags);
    await scene.do.sync("ann/Lists");
    await scene.expectShown(mail.at(-1), {});
    await scene.idle();
  };
  const unread = several(30, () => ham({ daysAgo: 1 }));
  await scene.do.createFolder("ann/Lists");
  await file(
    several(1500, () => ham({ daysAgo: 50 })),
    ["\\Seen"],
  );
  await file(unread, []);
  const before = await scene.do.countDescribed();
  const [announced, unannounced] = [spam(), spam()];
  await file([unannounced], ["Junk"]);
  await file([announced], []);
  await scene.expectIn("Junk", announced);
  expect((await scene.do.countDescribed()) - before).toBeLessThan(unread.length);
  await scene.restart();
  await scene.expectIn("Junk", unannounced);
});
