import { ham, several, spam, stranger } from "../support/sample-mail.ts";
import { eventually } from "./support/net.ts";
import { sharedScene } from "./support/shared-scene.ts";

describe.each([false, true])("with the built-in filter on: %s", (builtInFilter) => {
  const scene = sharedScene(() => scene.startTrained({ builtInFilter }));
  beforeEach(() => scene.widenUnsure());
  afterEach(async () => {
    await scene.idle();
    // It has learned nothing from its own marks and moves.
    expect(await scene.ask("getStatus")).toMatchObject({
      examples: { user: { ham: 0, spam: 0 }, folder: { spam: 30 } },
      problems: [],
    });
  });

  test("marks and moves spam, tags unsure mail, and leaves ham untouched", async () => {
    const [bad, odd, good] = [spam(), stranger(), ham()];
    await scene.deliver([good, odd, bad]);
    expect(await scene.expectIn("Junk", bad)).toContain("Junk");
    await scene.expectShown(odd, { folder: "INBOX", unsure: true, junk: false, read: false });
    await scene.expectShown(good, { folder: "INBOX", unsure: false, junk: false, read: false });
  });

  test("sweeps up what Thunderbird does not announce", async () => {
    const [readElsewhere, withKeyword] = [spam(), spam()];
    await scene.deliver([readElsewhere], { flags: ["\\Seen"] });
    await scene.expectIn("Junk", readElsewhere);
    await scene.deliver([withKeyword], { flags: ["Junk"] });
    await scene.expectIn("Junk", withKeyword);
  });

  test("tells apart messages that share a Message-ID or have none", async () => {
    const headers = { "Message-ID": "<same@work.example>" };
    const good = ham({ headers });
    const bad = [spam({ headers }), spam({ headers }), spam({ headers: { "Message-ID": undefined } })];
    await scene.deliver([good]);
    await scene.expectShown(good, { folder: "INBOX" });
    await scene.deliver(bad);
    for (const message of bad) await scene.expectIn("Junk", message);
    await scene.expectIn("INBOX", good);
  });

  test("deals with more than one page of new mail", async () => {
    const burst = several(130, () => spam());
    await scene.deliver(burst);
    await eventually(async () => {
      const junked = (await scene.server.contents("ann")).filter(({ folder }) => folder === "Junk");
      expect(junked.map(({ subject }) => subject)).toEqual(
        expect.arrayContaining(burst.map(({ subject }) => subject)),
      );
    });
  });

  test("wakes from sleep for new mail", async () => {
    await scene.idle();
    await scene.do.suspendAddOn();
    const bad = spam();
    await scene.deliver([bad]);
    await scene.expectIn("Junk", bad);
  });

  test("filters a POP account, making its Junk folder", async () => {
    await scene.addAccount("pat", "pop3");
    const [bad, odd, good] = [spam(), stranger(), ham()];
    await scene.deliver([bad, odd, good], { user: "pat" });
    await scene.expectShown(bad, { folder: "Junk", junk: true }, "pat");
    await scene.expectShown(odd, { folder: "Inbox", unsure: true }, "pat");
    await scene.expectShown(good, { folder: "Inbox", unsure: false, junk: false }, "pat");
  });

  test("filters mail that came while Thunderbird was closed, and judges nothing twice", async () => {
    const earlier = ham();
    await scene.deliver([earlier]);
    await scene.idle();
    // Judged again under these thresholds, the earlier good mail would be tagged too.
    await scene.ask("changeSettings", { thresholds: { ham: 1e-30, spam: 50 } });
    const kept = ham();
    await scene.thunderbird.quit();
    const bad = spam();
    await scene.server.deliver("ann", "INBOX", [bad, kept]);
    await scene.thunderbird.launch();

    await scene.expectIn("Junk", bad);
    await scene.expectShown(kept, { folder: "INBOX", unsure: true });
    await scene.idle();
    await scene.expectShown(earlier, { unsure: false });
  });
});
