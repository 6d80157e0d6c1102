import { ham, several, spam } from "../support/sample-mail.ts";
import { sharedScene } from "./support/shared-scene.ts";

const scene = sharedScene();

const tabsOpened = (watch) =>
  scene.thunderbird.run(
    `(start) => {
      if (start) tabmail.tabContainer.addEventListener("TabOpen", () => main.tabsOpened++);
      if (start) main.tabsOpened = 0;
      return main.tabsOpened;
    }`,
    watch,
  );

test("what a phone junked and rescued while Thunderbird was closed is learned and counted", async () => {
  const [missed, lost] = [ham(), spam()];
  await scene.deliver([missed, lost]);
  await scene.idle();
  await scene.thunderbird.quit();
  await scene.server.move("ann", missed, "Junk");
  await scene.server.move("ann", lost, "INBOX");
  await scene.thunderbird.launch();
  await scene.expectAnswers({ ham: 1, spam: 1 });
  await scene.idle();
  await scene.expectIn("INBOX", lost);
  expect(await scene.ask("getDays", 1)).toMatchObject([{ missed: 1, lost: 1 }]);
});

test("a phone's rescue is learned with no need to open Spam", async () => {
  const lost = spam();
  await scene.deliver([lost]);
  await scene.idle();
  await scene.server.move("ann", lost, "INBOX");
  await scene.sync("ann/Inbox");
  await scene.expectAnswers({ ham: 1, spam: 0 });
  await scene.expectIn("INBOX", lost);
});

test("what the provider puts in Spam is learned as a folder's label, with no tab opened", async () => {
  await scene.do.closeConnections("ann");
  await scene.server.deliver(
    "ann",
    "Junk",
    several(3, () => spam()),
  );
  await scene.idle();
  await tabsOpened(true);
  await scene.ring("check");
  expect((await scene.ask("getStatus")).examples).toMatchObject({ folder: { spam: 33 }, user: { spam: 0 } });
  expect(await tabsOpened(false)).toBe(0);
});

test("several messages moved from Spam to Local Folders are learned, and stay there", async () => {
  const lost = several(3, () => spam());
  await scene.do.createFolder("nobody/Kept");
  await scene.deliver(lost);
  await scene.idle();
  await scene.do.drag(
    "ann/Junk",
    lost.map(({ subject }) => subject),
    "nobody/Kept",
  );
  await scene.expectAnswers({ ham: 3, spam: 0 });
  await scene.ring("retry");
  for (const message of lost) await scene.expectShown(message, { folder: "Kept", junk: false }, "nobody");
});

test("Ctrl+Z after a drag out of Spam takes back the lesson", async () => {
  const bad = spam();
  await scene.deliver([bad]);
  await scene.idle();
  await scene.do.drag("ann/Junk", [bad.subject], "ann/Inbox");
  await scene.expectAnswers({ ham: 1, spam: 0 });
  await scene.idle();
  await scene.do.undo();
  await scene.sync("ann/Inbox", "ann/Junk");
  expect(await scene.answers()).toEqual({ ham: 0, spam: 0 });
  await scene.expectIn("Junk", bad);
});
