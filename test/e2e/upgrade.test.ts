import { ham, history, spam } from "../support/sample-mail.ts";
import { eventually } from "./support/net.ts";
import { Scene } from "./support/scene.ts";

const scene = new Scene();
afterAll(() => scene.stop());

test("an upgrade from the released add-on keeps all it had, knows its mail again, and filters", async () => {
  await scene.start();
  await scene.fillMailbox(history());
  await scene.addAccount("ann");
  await scene.thunderbird.install("test/storage/formats/release-0.1.0.xpi");
  await scene.untilFiltering();
  await scene.ask("changeSettings", { passPhrase: "purple heron" });
  await scene.ask("addSenders", ["pests.example"], "block");
  const [missed, rescued, junked] = [ham(), spam({ from: "sales@pests.example" }), spam()];
  await scene.deliver([missed, rescued, junked]);
  for (const message of [rescued, junked]) await scene.expectShown(message, { folder: "Junk" });
  await scene.ask("answer", [await scene.idOf(missed)], "spam");
  await scene.ask("answer", [await scene.idOf(rescued)], "ham");
  await eventually(async () => expect(await scene.expectIn("INBOX", rescued)).toContain("thresher-rescued"));
  const stored = async () => ({
    examples: (await scene.ask("getStatus")).examples,
    settings: await scene.ask("getSettings"),
    senders: await scene.ask("getSenders"),
    days: await scene.ask("getDays", 2),
    activity: (await scene.ask("getActivity", "", 50)).items.map(({ at }) => at),
  });
  const before = await stored();

  await scene.thunderbird.upgrade();
  await scene.idle();
  expect(await stored()).toEqual(before);
  expect(await scene.ask("describeMessage", await scene.idOf(rescued))).toMatchObject({
    answer: "ham",
    onArrival: { verdict: "spam" },
  });

  await scene.ask("undo", before.activity[0]);
  expect(await scene.ask("getSenders")).toMatchObject([{ pattern: "pests.example", enabled: true }]);
  await scene.expectIn("Junk", rescued);
  await scene.server.move("ann", junked, "INBOX");
  const fresh = spam({ from: "sales@pests.example" });
  await scene.deliver([fresh]);
  await scene.expectIn("Junk", fresh);
  await scene.expectAnswers({ ham: 1, spam: 1 });
  await scene.expectIn("INBOX", junked);
  expect((await scene.ask("getStatus")).problems).toEqual([]);
});
