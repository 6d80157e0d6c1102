import { ham, sent, several, spam } from "../support/sample-mail.ts";
import { eventually } from "./support/net.ts";
import { sharedScene } from "./support/shared-scene.ts";

const scene = sharedScene();

const countIn = async (wanted) =>
  (await scene.server.contents("ann")).filter(({ folder }) => folder === wanted).length;

test("previews from the folder menu, moves on request, and one Undo brings everything back", async () => {
  const old = { daysAgo: 100 };
  const inJunk = await countIn("Junk");
  await scene.server.deliver("ann", "Archive", [
    ...several(5, () => ham(old)),
    ...several(60, () => spam(old)),
    sent(old),
  ]);
  await scene.do.display("ann/Archive");
  await scene.expectShown(
    { subject: (await scene.server.contents("ann")).findLast(({ folder }) => folder === "Archive").subject },
    {},
  );
  await scene.do.pickFromMenu("folderPaneContext", "Sort This Folder with Thresher…");
  await scene.expectText("#counts", /Archives?. Good: 5. Unsure: 0. Spam: 60. Left out.*: 1/);
  expect(await countIn("Archive")).toBe(66);

  await scene.mouse.click("[name=message]");
  await scene.expectText("[name=apply]", "Move 59 messages to Spam");
  await scene.mouse.click("[name=apply]");
  await scene.expectText(".outcome", "59 messages were moved");
  expect([await countIn("Archive"), await countIn("Junk")]).toEqual([7, inJunk + 59]);

  await scene.click("[name=undo]");
  await scene.expectText(".outcome", "Undone");
  expect([await countIn("Archive"), await countIn("Junk")]).toEqual([66, inJunk]);
  expect((await scene.server.contents("ann")).filter(({ flags }) => flags.includes("Junk"))).toEqual([]);
  await scene.expectAnswers({ ham: 0, spam: 0 });
});

test("a message in two folders, as with Gmail's labels, is learned once and sorted once", async () => {
  const [twice, bad] = [ham({ daysAgo: 50 }), spam({ daysAgo: 50 })];
  for (const name of ["One", "Two"]) {
    await scene.do.createFolder(`nobody/${name}`);
    await scene.do.addLocalMail(`nobody/${name}`, [twice.raw, bad.raw], true);
  }
  await scene.do.createSearchFolder("nobody/Both", ["nobody/One", "nobody/Two"]);
  expect(await scene.ask("previewSort", "account1://Both")).toMatchObject({ ham: 1, spam: 1, skipped: 2 });
  expect([
    await scene.ask("learnFolder", "account1://One", "ham"),
    await scene.ask("learnFolder", "account1://Two", "ham"),
  ]).toEqual([2, 0]);
});

test("the unified Inbox can be sorted from its menu, in the tab that Thresher already has", async () => {
  await scene.do.displayUnifiedInbox();
  await scene.do.pickFromMenu("folderPaneContext", "Sort This Folder with Thresher…");
  await scene.expectText("#counts", /^Inbox. Good: 30. Unsure: 0. Spam: 0. There is nothing to move/);
  const chosen = () => document.querySelector("[name=folder]").selectedOptions[0].text;
  await eventually(async () => expect(await scene.thunderbird.inPage("options.html", chosen)).toBe("Inbox"));
  expect(await scene.do.tabModes()).toEqual(["mail3PaneTab", "contentTab"]);
});

test("sorting Spam brings out the good mail", async () => {
  const good = ham({ daysAgo: 1 });
  await scene.server.deliver("ann", "Junk", [good]);
  await scene.do.sync("ann/Junk");
  await scene.expectShown(good, { folder: "Junk" });
  await scene.open("sort");
  await scene.type("[name=folder]", "account2://Junk");
  await scene.click("[name=preview]");
  await scene.click("[name=apply]");
  await eventually(() => scene.expectIn("INBOX", good));
});
