import { ham, sent, several, spam } from "../support/sample-mail.ts";
import { eventually } from "./support/net.ts";
import { sharedScene } from "./support/shared-scene.ts";

const scene = sharedScene();

const examples = async () => (await scene.ask("getStatus")).examples;

async function localFolder(name, messages) {
  await scene.do.createFolder(`nobody/${name}`);
  await scene.do.addLocalMail(
    `nobody/${name}`,
    messages.map(({ raw }) => raw),
    true,
  );
  return `account1://${name}`;
}

test("a reply, or mail read and kept for days, counts as ham, and the user's answer outranks it", async () => {
  const [answered, kept, unread] = [ham({ headers: { "Message-ID": "<asked@far.example>" } }), ham(), ham()];
  await scene.deliverUnsure([answered, unread]);
  await scene.deliverUnsure([kept], { flags: ["\\Seen"] });
  await scene.server.deliver("ann", "Sent", [sent({ headers: { "In-Reply-To": "<asked@far.example>" } })]);
  await scene.do.sync("ann/Sent");
  await scene.expectShown(answered, { unsure: false });

  await scene.passDays(1);
  expect((await examples()).habit).toEqual({ ham: 1, spam: 0 });
  await scene.passDays(3);
  await scene.expectShown(kept, { unsure: false });
  await scene.expectShown(unread, { unsure: true });

  await scene.do.command("cmd_markAsJunk", "ann/Inbox", kept.subject);
  await eventually(async () =>
    expect(await examples()).toMatchObject({ habit: { ham: 1 }, user: { spam: 1 } }),
  );
});

test("learns a chosen folder, and Undo forgets it again", async () => {
  const probe = { subject: "Notes from" };
  const before = await scene.scoreOf(probe);
  const folderId = await localFolder(
    "Quince",
    several(12, () => spam({ body: "quince marmalade", daysAgo: 50 })),
  );
  await scene.open("training");
  await scene.type("[name=folder]", folderId);
  await scene.click("#learn [name=spam]");
  await scene.expectText("#learn .outcome", "Messages learned: 12");
  await scene.type("#word input", "Quince");
  await scene.expectText("#word .outcome", /“Quince” points to spam/);
  await scene.type("#word input", "xylophone");
  await scene.expectText("#word .outcome", "never seen “xylophone”");

  await scene.open("activity");
  await scene.click("[name=undo]");
  await scene.expectText("tbody", "Undone");
  expect(await scene.scoreOf(probe)).toBe(before);
});

test("a long job shows progress and can be cancelled", async () => {
  const folderId = await localFolder(
    "Large",
    several(2500, () => ham({ daysAgo: 50 })),
  );
  await scene.open("training");
  await scene.type("[name=folder]", folderId);
  await scene.click("#learn [name=ham]");
  await scene.expectText("#learn", /[1-9]\d+ of 2,500/);
  await scene.click("#learn [name=cancel]");
  await scene.expectText("#learn .outcome", /Messages learned: (\d+|1,\d+)$/);
});

test("examples can be found, relabelled and erased", async () => {
  const before = await examples();
  await scene.open("training");
  await scene.type("[name=search]", "prize department");
  await scene.expectText("#examples tbody tr", /PRIZE DEPARTMENT.*Spam/s);
  await scene.click("[name=relabel]");
  await scene.expectText("#examples tbody tr", /PRIZE DEPARTMENT.*Good mail\s+You\b/s);
  await scene.click("[name=erase]");
  await eventually(async () =>
    expect(await examples()).toEqual({
      ...before,
      folder: { ...before.folder, spam: before.folder.spam - 1 },
    }),
  );
});

test("starting afresh asks first", async () => {
  await scene.open("training");
  await scene.click("[name=afresh]");
  await scene.expectText("#afresh", "cannot be undone");
  expect((await examples()).folder.ham).toBeGreaterThan(0);
  await scene.click("[name=confirm]");
  await scene.expectText("#examples", "Nothing found");
  expect((await scene.ask("getStatus")).learned).toEqual({ ham: 0, spam: 0 });
});
