// Thunderbird opens at most five connections to a server, and never lends one of the Inbox's to another folder.

import { ham, several, spam } from "../../support/sample-mail.ts";
import { sharedScene } from "../support/shared-scene.ts";

const INBOX = "account2://INBOX";
const scene = sharedScene(() =>
  scene.startTrained({ preferences: { "mail.server.default.offline_download": false } }),
);
let waiting;

beforeEach(async () => {
  waiting = several(30, () => spam());
  await scene.ask("changeAccount", "account2", { enabled: false });
  await scene.deliver(waiting);
  await scene.idle();
  await scene.ask("changeAccount", "account2", { enabled: true });
});

async function closeConnections() {
  await scene.do.closeConnections("ann");
  await scene.idle();
}

async function expectOtherFoldersOpen() {
  const filed = ham();
  await scene.server.deliver("ann", "Archive", [filed], ["\\Seen"]);
  await scene.do.sync("ann/Archive");
  await scene.expectShown(filed, { folder: "Archive" });
}

test("reading and then marking much mail with no connection open leaves connections for other folders", async () => {
  await closeConnections();
  expect(await scene.ask("previewSort", INBOX)).toMatchObject({ spam: waiting.length });
  await expectOtherFoldersOpen();

  await closeConnections();
  await scene.ask("applySort");
  await scene.expectIn("Junk", waiting[0]);
  await expectOtherFoldersOpen();
});
