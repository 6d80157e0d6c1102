import { chmodSync } from "node:fs";
import { join } from "node:path";
import { history, spam } from "../support/sample-mail.ts";
import { Dovecot } from "./support/dovecot.ts";
import { eventually } from "./support/net.ts";
import { Scene } from "./support/scene.ts";

const scene = new Scene();

// This server announces no special use, so the examples come from Local Folders.
beforeAll(async () => {
  await scene.start({ server: await Dovecot.start({ folders: [] }) });
  const past = history();
  await scene.do.createFolder("nobody/Junk", "Junk");
  await scene.do.addLocalMail(
    "nobody/Junk",
    past.spam.map(({ raw }) => raw),
    true,
  );
  await scene.server.deliver("ann", "INBOX", past.ham, ["\\Seen"]);
  await scene.addAccount("ann");
  await scene.thunderbird.install();
  await scene.untilFiltering();
});
afterAll(() => scene.stop());

test("makes a missing Junk folder, and goes on using it", async () => {
  for (const bad of [spam(), spam()]) {
    await scene.deliver([bad]);
    await scene.expectIn("Junk", bad);
  }
});

test("makes a folder of its own where Junk exists but is not subscribed", async () => {
  await scene.server.asClient("bob", async (client) => {
    await client.mailboxCreate("Junk");
    await client.mailboxUnsubscribe("Junk");
  });
  await scene.addAccount("bob");
  const bad = spam();
  await scene.deliver([bad], { user: "bob" });
  await scene.expectIn("Junk (Thresher)", bad, "bob");
});

test("when the move fails, leaves the message, says why, and moves it once it can", async () => {
  const setMode = (mode) => {
    for (const part of ["", "cur", "new", "tmp"])
      chmodSync(join(scene.server.directory, "mail/ann/.Junk", part), mode);
  };
  setMode(0o500);
  const bad = spam();
  await scene.deliver([bad]);
  await eventually(async () =>
    expect(await scene.text("#problems")).toContain("Could not move mail out of ann@"),
  );
  await eventually(async () => expect(await scene.do.toolbarButton()).toMatchObject({ badge: "!" }));
  await scene.idle();
  setMode(0o700);
  await scene.expectIn("INBOX", bad);

  await scene.deliver([spam()]);
  await scene.expectIn("Junk", bad);
  await eventually(async () => expect((await scene.ask("getStatus")).problems).toEqual([]));
  expect(await scene.answers()).toEqual({ ham: 0, spam: 0 });
});

test("when another program removes the Junk folder, spam waits in the Inbox until there is one again", async () => {
  await scene.server.asClient("ann", (client) => client.mailboxDelete("Junk"));
  const bad = spam();
  await scene.deliver([bad]);
  await scene.expectText("#problems", "Check that it still exists");
  await scene.expectIn("INBOX", bad);

  await scene.server.asClient("ann", (client) => client.mailboxCreate("Junk"));
  await scene.deliver([spam()]);
  await scene.expectIn("Junk", bad);
});
