// Thunderbird opens at most five connections to a server, and never lends one of the Inbox's to another folder.

import { ham, several, spam } from "../../support/sample-mail.ts";
import { Scene } from "../support/scene.ts";

const INBOX = "account2://INBOX";
const waiting = several(30, () => spam());
const scene = new Scene();

beforeAll(async () => {
  await scene.startTrained({ preferences: { "mail.server.default.offline_download": false } });
  await scene.ask("changeAccount", "account2", { enabled: false });
  await scene.deliver(waiting);
  await scene.expectShown(waiting.at(-1), { folder: "INBOX" });
  await scene.idle();
  await scene.ask("changeAccount", "account2", { enabled: true });
});
beforeEach(async () => {
  await scene.do.closeConnections("ann");
  await scene.idle();
});
afterAll(() => scene.stop());

async function expectOtherFoldersOpen() {
  const filed = ham();
  await scene.server.deliver("ann", "Archive", [filed], ["\\Seen"]);
  await scene.do.sync("ann/Archive");
  await scene.expectShown(filed, { folder: "Archive" });
}

test("reading much mail with no connection open leaves connections for other folders", async () => {
  expect(await scene.ask("previewSort", INBOX)).toMatchObject({ spam: waiting.length });
  await expectOtherFoldersOpen();
});

test("so does marking it", async () => {
  await scene.ask("applySort");
  await scene.expectIn("Junk", waiting[0]);
  await expectOtherFoldersOpen();
});
