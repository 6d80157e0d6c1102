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
const add = (folder, mail, read) =>
  scene.do.addLocalMail(
    `nobody/${folder}`,
    mail.map(({ raw }) => raw),
    read,
  );

beforeAll(async () => {
  await scene.start();
  await scene.do.createFolder("nobody/Inbox", "Inbox");
  await scene.do.createFolder("nobody/Junk", "Junk");
  await add(
    "Inbox",
    [oldSpam, spam({ ...TWIN, daysAgo: 90 }), ...several(1500, (index) => ham({ daysAgo: index }))],
    false,
  );
  await add(
    "Inbox",
    several(30, (index) => ham({ daysAgo: 70 * index })),
    true,
  );
  await add("Junk", history().spam, true);
  await scene.thunderbird.install();
  await scene.untilFiltering();
});
afterAll(() => scene.stop());

test("the first run learns the read mail of every span", async () => {
  expect((await scene.ask("getStatus")).learned).toEqual({ ham: 30, spam: 30 });
});

test.each([0, 100, 5000])("finds unannounced spam that is dated %i days back", async (daysAgo) => {
  const bad = spam({ daysAgo });
  await add("Inbox", [bad], true);
  await scene.expectShown(bad, { folder: "Junk" }, "nobody");
});

test("of two messages with the same headers, takes the later for the new one, and leaves old mail", async () => {
  await add("Inbox", [spam(TWIN)], true);
  await eventually(async () => {
    const twins = (await scene.do.contents("nobody")).filter(({ subject }) => subject === TWIN.subject);
    expect(twins.map(({ folder, read }) => [folder, read]).sort()).toEqual([
      ["Inbox", false],
      ["Junk", true],
    ]);
  });
  await scene.expectShown(oldSpam, { folder: "Inbox" }, "nobody");
});
