import { several, spam } from "../support/sample-mail.ts";
import { eventually } from "./support/net.ts";
import { sharedScene } from "./support/shared-scene.ts";

const scene = sharedScene();

const countIn = async (wanted) =>
  (await scene.server.contents("ann")).filter(({ folder }) => folder === wanted).length;

test("archiving the whole Spam folder asks first, and one Undo takes it all back", async () => {
  await scene.ask("addSenders", ["cheap-pills.example"], "block");
  const [{ examples }, inJunk] = [await scene.ask("getStatus"), await countIn("Junk")];
  await scene.do.commandOnAll("cmd_archive", "ann/Junk");
  await scene.idle();
  await scene.open("overview");
  await scene.expectText(".question", `${inJunk} messages were taken out of Spam`);
  await eventually(async () => expect(await scene.do.toolbarButton()).toMatchObject({ badge: "?" }));
  expect((await scene.ask("getStatus")).examples).toEqual(examples);

  await scene.click(".question [name=learn]");
  await scene.expectAnswers({ ham: inJunk, spam: 0 });
  expect(await scene.ask("getSenders")).toMatchObject([{ enabled: false }]);
  await scene.idle();
  await scene.open("activity");
  await scene.click("[name=undo]");
  await scene.expectText("tbody", "Undone");
  await scene.idle();
  expect(await scene.ask("getStatus")).toMatchObject({ examples, questions: [], problems: [] });
  expect(await scene.ask("getSenders")).toMatchObject([{ enabled: true }]);
  expect(await countIn("Junk")).toBe(inJunk);
});

test("Thunderbird's Spam command on hundreds of messages moves them all, and a spam that comes meanwhile", async () => {
  const many = several(600, () => spam({ daysAgo: 20 }));
  await scene.do.createFolder("ann/Heap");
  await scene.server.deliverMany("ann", "Heap", many);
  await scene.sync("ann/Heap");
  const fresh = spam();
  await scene.do.commandOnAll("cmd_markAsJunk", "ann/Heap");
  await scene.server.deliver("ann", "INBOX", [fresh]);
  await scene.do.getMail("ann");
  await scene.idle();
  expect([await countIn("Heap"), await scene.answers()]).toEqual([0, { ham: 0, spam: many.length }]);
  const junked = (await scene.server.contents("ann")).filter(({ folder }) => folder === "Junk");
  expect(junked.map(({ subject }) => subject)).toContain(fresh.subject);
  await scene.server.asClient("ann", async (client) => {
    await client.mailboxOpen("Junk");
    await client.messageDelete(`${junked.at(-many.length - 1).uid}:*`, { uid: true });
  });
  await scene.sync("ann/Junk");
});

test("an empty message raises no alarm", async () => {
  const bad = spam();
  await scene.do.getMailUpTo("ann", await scene.server.deliverMany("ann", "INBOX", [{ raw: "" }, bad]));
  await scene.expectIn("Junk", bad);
  await scene.idle();
  expect((await scene.ask("getStatus")).problems).toEqual([]);
});
