import { spam } from "../support/sample-mail.ts";
import { eventually } from "./support/net.ts";
import { sharedScene } from "./support/shared-scene.ts";

const scene = sharedScene(async () => {
  await scene.startTrained();
  await scene.do.createFolder("ann/Chaff");
});

const ANN = '[aria-label="ann@home.example"]';

async function change(act) {
  const { changedAt } = await scene.ask("getSettings");
  await scene.open("accounts");
  await act();
  await eventually(async () => expect((await scene.ask("getSettings")).changedAt).toBeGreaterThan(changedAt));
}

const toggle = (name) => change(() => scene.click(`${ANN} [name="${name}"]`));

test.each(["enabled", "unwatched /INBOX"])(
  "with %s switched, spam stays, and is not judged later either",
  async (name) => {
    await toggle(name);
    const [during, after] = [spam(), spam()];
    await scene.deliver([during]);
    await scene.idle();
    await toggle(name);
    await scene.deliver([after]);
    await scene.expectIn("Junk", after);
    await scene.expectShown(during, { folder: "INBOX", junk: false });
  },
);

test("trial mode tags spam and moves nothing", async () => {
  await toggle("trial");
  const bad = spam();
  await scene.deliver([bad]);
  await eventually(async () => expect(await scene.expectIn("INBOX", bad)).toContain("thresher-spam"));
});

test("nothing is learned from mail filed in a folder for mail about spam, even once it is renamed", async () => {
  await scene.do.createFolder("ann/Drafted");
  await toggle("neverLearn /Drafted");
  await scene.do.renameFolder("ann/Drafted", "Samples");
  const bad = spam();
  await scene.deliver([bad]);
  await scene.expectShown(bad, { folder: "Junk" });
  await scene.do.drag("ann/Junk", [bad.subject], "ann/Samples");
  await scene.expectIn("Samples", bad);
  await scene.idle();
  await scene.expectAnswers({ ham: 0, spam: 0 });
});

test("spam goes to the chosen folder, marked as read, and dragging it out is a correction", async () => {
  await change(() => scene.type(`${ANN} [name=spamFolder]`, "/Chaff"));
  await toggle("markRead");
  const bad = spam();
  await scene.deliver([bad]);
  expect(await scene.expectIn("Chaff", bad)).toContain("\\Seen");
  await scene.idle();
  await scene.do.drag("ann/Chaff", [bad.subject], "ann/Inbox");
  await scene.expectAnswers({ ham: 1, spam: 0 });
});
