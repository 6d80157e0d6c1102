import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { sumBy } from "es-toolkit";
import { eventually } from "../support/net.ts";
import { Scene } from "../support/scene.ts";
import { expectSorted, mixedMail } from "./trials.ts";

const scene = new Scene();
beforeAll(() => scene.startTrained());
afterAll(() => scene.stop());

const QUOTA_KILOBYTES = "dom.quotaManager.temporaryStorage.fixedLimit";

/** A quota below what is already stored would not be a full disk: Thunderbird would erase the database to meet it. */
async function fillStorage() {
  await scene.thunderbird.quit();
  const folder = join(scene.thunderbird.profile, "storage/default");
  const files = readdirSync(folder, { recursive: true }).map((name) => statSync(join(folder, name)));
  const bytes = sumBy(files, (file) => (file.isFile() ? file.size : 0));
  await scene.thunderbird.launch({ [QUOTA_KILOBYTES]: Math.ceil(bytes / 1024) });
}

test("with its storage full it says so and moves nothing, and catches up once there is room", async () => {
  await scene.ask("addSenders", ["pests.example"], "block");
  await fillStorage();
  const mail = mixedMail(6);
  await scene.deliver(mail);
  await eventually(async () => expect(await scene.do.toolbarButton()).toMatchObject({ badge: "!" }));
  await scene.idle();
  await expectSorted(
    scene,
    mail.map((message) => ({ ...message, folder: "INBOX" })),
  );
  await scene.thunderbird.quit();
  await scene.thunderbird.launch({ [QUOTA_KILOBYTES]: -1 });
  await expectSorted(scene, mail);
  expect(await scene.ask("getSenders")).toMatchObject([{ pattern: "pests.example" }]);
});
