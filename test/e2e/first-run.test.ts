import { ham, history, several, spam } from "../support/sample-mail.ts";
import { eventually } from "./support/net.ts";
import { Scene } from "./support/scene.ts";

let scene;
beforeEach(() => {
  scene = new Scene();
});
afterEach(() => scene.stop());

test("learns from existing mail with no click, a Junk folder never opened too, and moves none of it", async () => {
  await scene.start({ builtInFilter: true });
  await scene.fillMailbox(history(30));
  await scene.server.deliver(
    "ann",
    "Archive",
    several(4, () => ham({ daysAgo: 90 })),
    ["\\Seen"],
  );
  for (const folder of ["Archive/2025", "Receipts"]) {
    await scene.server.createFolder("ann", folder);
    await scene.server.deliver("ann", folder, [ham({ daysAgo: 500 })], ["\\Seen"]);
  }
  await scene.server.deliver("ann", "INBOX", [spam({ daysAgo: 2 }), spam(), ham({ daysAgo: 1 })]);
  await scene.addAccount("ann");
  expect((await scene.do.contents("ann")).filter(({ folder }) => folder === "Junk")).toEqual([]);
  const withoutRecent = (all) =>
    all.map((one) => ({ ...one, flags: one.flags.filter((flag) => flag !== "\\Recent") }));
  const before = withoutRecent(await scene.server.contents("ann"));

  await scene.thunderbird.install();
  await scene.untilFiltering();

  expect((await scene.ask("getStatus")).examples).toMatchObject({
    folder: { ham: 36, spam: 30 },
    sent: { ham: 5 },
  });
  await scene.expectText("#welcome", /36 messages in your Inbox and other folders.*30 messages in Spam/s);
  await scene.click("[name=welcomed]");
  await scene.expectText("#learned", /Your folders\s+36\s+30/);
  await scene.restart();
  await scene.untilFiltering();
  await scene.idle();
  expect(withoutRecent(await scene.server.contents("ann"))).toEqual(before);
});

test("with an empty Spam folder it filters at once, and offers spam that lay in the Inbox to be settled", async () => {
  const stale = spam({ daysAgo: 4 });
  await scene.start();
  await scene.fillMailbox({ ham: [...history().ham, stale] });
  await scene.addAccount("ann");
  await scene.install();
  const [good, bad] = [ham(), spam()];
  await scene.deliver([good, bad]);
  await scene.expectIn("Junk", bad);
  await scene.expectShown(good, { folder: "INBOX", unsure: false });

  await scene.open("overview");
  await scene.expectText("#looks-like-spam", stale.subject);
  await scene.expectIn("INBOX", stale);
});

test("a method with no starter moves nothing until it knows enough of both kinds, and says so", async () => {
  await scene.start();
  await scene.fillMailbox({ ...history(30), spam: history(9).spam });
  await scene.addAccount("ann");
  await scene.install();
  await scene.ask("switchMethod", "default+no-starter");
  await eventually(async () =>
    expect(await scene.text("#status")).toContain("Spam examples still needed: 1."),
  );
  await eventually(async () =>
    expect(await scene.do.toolbarButton()).toEqual({
      badge: "…",
      title: expect.stringContaining("still needed"),
    }),
  );

  const early = spam();
  await scene.deliver([early]);
  await scene.idle();
  await scene.expectShown(early, { folder: "INBOX", junk: false, unsure: false });

  await scene.do.command("cmd_markAsJunk", "ann/Inbox", early.subject);
  await scene.untilFiltering();
  const later = spam();
  await scene.deliver([later]);
  await scene.expectIn("Junk", later);
});

test("learns all of an account that is added later, leaves its old unread mail, and filters its new mail", async () => {
  await scene.startTrained();
  const old = [spam({ daysAgo: 400 }), spam({ daysAgo: 0.01 })];
  await scene.server.deliver("bob", "INBOX", old);
  await scene.fillMailbox(history(7), "bob");
  await scene.addAccount("bob");
  expect((await scene.ask("getStatus")).examples).toMatchObject({
    folder: { ham: 37, spam: 37 },
    sent: { ham: 10 },
  });

  const fresh = spam();
  await scene.deliver([fresh], { user: "bob" });
  await scene.expectIn("Junk", fresh, "bob");
  for (const message of old) await scene.expectShown(message, { folder: "INBOX", junk: false }, "bob");
});
