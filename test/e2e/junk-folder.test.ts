import { chmodSync } from "node:fs";
import { join } from "node:path";
import { history, several, spam } from "../support/sample-mail.ts";
import { Dovecot } from "./support/dovecot.ts";
import { eventually } from "./support/net.ts";
import { sharedScene } from "./support/shared-scene.ts";

// This server announces no special use, so the examples come from Local Folders.
const scene = sharedScene(async () => {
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
  await scene.install();
});

async function addAccountWithJunk(user) {
  await scene.server.createFolder(user, "Junk");
  await scene.addAccount(user);
}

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
  const user = "cat";
  await addAccountWithJunk(user);
  await scene.open("overview");
  const setMode = (mode) => {
    for (const part of ["", "cur", "new", "tmp"])
      chmodSync(join(scene.server.directory, "mail/cat/.Junk", part), mode);
  };
  setMode(0o500);
  const bad = spam();
  await scene.deliver([bad], { user });
  await eventually(async () =>
    expect(await scene.text("#problems")).toContain("Could not move mail out of cat@"),
  );
  await eventually(async () => expect(await scene.do.toolbarButton()).toMatchObject({ badge: "!" }));
  await scene.idle();
  setMode(0o700);
  await scene.expectIn("INBOX", bad, user);

  await scene.deliver([spam()], { user });
  await scene.expectIn("Junk", bad, user);
  await eventually(async () => expect((await scene.ask("getStatus")).problems).toEqual([]));
  expect(await scene.answers()).toEqual({ ham: 0, spam: 0 });
});

test("when another program removes the Junk folder, spam waits in the Inbox until there is one again", async () => {
  const user = "dan";
  await addAccountWithJunk(user);
  await scene.open("overview");
  await scene.server.asClient(user, (client) => client.mailboxDelete("Junk"));
  const bad = spam();
  await scene.deliver([bad], { user });
  await scene.expectText("#problems", "Check that it still exists");
  await scene.expectIn("INBOX", bad, user);

  await scene.server.asClient(user, (client) => client.mailboxCreate("Junk"));
  await scene.deliver([spam()], { user });
  await scene.expectIn("Junk", bad, user);
});

test("makes one Junk folder on a server that keeps every folder under the Inbox", async () => {
  const server = await Dovecot.start({ folders: [], prefix: "INBOX." });
  try {
    await scene.do.addAccount({ user: "eve", ...server.account });
    await scene.do.getMail("eve");
    await scene.idle();
    const bad = several(2, () => spam());
    for (const message of bad) {
      await scene.do.getMailUpTo("eve", await server.deliver("eve", "INBOX", [message]));
      await scene.idle();
    }
    expect((await server.contents("eve")).map(({ folder }) => folder)).toEqual(["INBOX.Junk", "INBOX.Junk"]);
    const folders = await server.asClient("eve", (client) => client.list());
    expect(folders.map(({ path }) => path).filter((path) => /junk/i.test(path))).toEqual(["INBOX.Junk"]);
  } finally {
    await server.stop();
  }
});
