// With THRESHER_LONG=1 (npm run test:long) these run at full size.

import { ham, history, several, spam } from "../support/sample-mail.ts";
import { eventually, sleep } from "./support/net.ts";
import { Scene, settle } from "./support/scene.ts";

const IS_LONG = process.env.THRESHER_LONG === "1";
const BURST = IS_LONG ? 5000 : 300;
const KILLS = IS_LONG ? 5 : 1;
const PATIENCE_MS = IS_LONG ? 900_000 : 180_000;
jest.setTimeout(2 * PATIENCE_MS);

let seed = 1;
/** The same moments at every run. */
function randomMoment(rangeMs) {
  seed = (Math.imul(seed, 1_664_525) + 1_013_904_223) >>> 0;
  return sleep((seed / 2 ** 32) * rangeMs);
}

/** Ham and spam by turns. Some share a Message-ID, and some have none. */
function mixedMail(count) {
  const headersOf = (index) =>
    [{}, {}, {}, { "Message-ID": `<shared${index % 3}@far.example>` }, { "Message-ID": undefined }][
      index % 5
    ];
  return several(count, (index) => ({
    ...(index % 2 ? spam : ham)({ headers: headersOf(index) }),
    folder: index % 2 ? "Junk" : "INBOX",
  }));
}

/** Nothing is lost, duplicated, wrongly moved or left unjudged. */
function expectSorted(scene, mail) {
  return eventually(async () => {
    const places = {};
    for (const { subject, folder } of await scene.server.contents("ann"))
      places[subject] = [...(places[subject] ?? []), folder];
    const misplaced = mail.filter(({ subject, folder }) => String(places[subject]) !== folder);
    expect(misplaced.slice(0, 5).map(({ subject }) => [subject, places[subject]])).toEqual([]);
  }, PATIENCE_MS);
}

async function killAndRelaunch({ thunderbird }) {
  await thunderbird.kill();
  await thunderbird.launch();
}

describe("while filtering", () => {
  const scene = new Scene();
  beforeAll(() => scene.startTrained());
  afterEach(async () => expect(await scene.answers()).toEqual({ ham: 0, spam: 0 }));
  afterAll(() => scene.stop());

  test("a burst of mail", async () => {
    const mail = mixedMail(BURST);
    await scene.deliver(mail);
    await expectSorted(scene, mail);
  });

  test("Thunderbird is killed", async () => {
    const mail = several(KILLS, () => mixedMail(100));
    for (const round of mail) {
      await scene.deliver(round);
      await randomMoment(2500);
      await killAndRelaunch(scene);
    }
    await expectSorted(scene, mail.flat());
  });

  test("the event page is suspended", async () => {
    const mail = mixedMail(100);
    await scene.deliver(mail);
    await sleep(600);
    await scene.do.suspendAddOn();
    await scene.ask("getStatus");
    await expectSorted(scene, mail);
  });

  test("the server drops", async () => {
    const mail = mixedMail(100);
    await scene.deliver(mail);
    await sleep(500);
    await scene.server.pause();
    await settle();
    await scene.server.resume();
    // Thunderbird never ends the read or the move that was under way, and repeats it only after a restart.
    await scene.restart();
    await settle();
    await scene.ask("getStatus");
    await scene.ring("retry");
    await expectSorted(scene, mail);
  });

  test("a second client files the same mail", async () => {
    const mail = several(40, () => spam());
    await scene.deliver(mail);
    await scene.server.asClient("ann", async (client) => {
      await client.mailboxOpen("INBOX");
      await client.messageMove({ subject: mail[20].subject }, "Archive");
    });
    await expectSorted(
      scene,
      mail.filter((_, index) => index !== 20).map((message) => ({ ...message, folder: "Junk" })),
    );
    expect(await scene.server.copiesOf("ann", mail[20])).toHaveLength(1);
  });

  test("the Junk folder is renamed on the server", async () => {
    await scene.server.asClient("ann", (client) => client.mailboxRename("Junk", "Old"));
    const bad = { ...spam(), folder: "Junk" };
    await scene.deliver([bad]);
    await expectSorted(scene, [bad]);
  });
});

describe("with answers and training", () => {
  const scene = new Scene();
  const probe = { subject: "Notes from" };
  beforeAll(async () => {
    await scene.start();
    await scene.fillMailbox(history(250));
    await scene.addAccount("ann");
  });
  afterAll(() => scene.stop());

  const scoreOnceSettled = async () => {
    await scene.ask("switchMethod", "default");
    return scene.scoreOf(probe);
  };

  test("Thunderbird is killed in the first run", async () => {
    await scene.thunderbird.install();
    for (let kill = 0; kill < KILLS; kill++) {
      await sleep(3000);
      await randomMoment(4000);
      await killAndRelaunch(scene);
    }
    await scene.untilFiltering(PATIENCE_MS);
    expect((await scene.ask("getStatus")).learned).toEqual({ ham: 250, spam: 250 });
  });

  test("Thunderbird is killed in a replay, and the answer that it had accepted holds", async () => {
    for (let kill = 1; kill <= KILLS; kill++) {
      const { items } = await scene.ask("getExamples", "choir", 50);
      await scene.ask(
        "relabelExample",
        items.find(({ teacher }) => teacher === "folder").fingerprint,
        "spam",
      );
      await randomMoment(500);
      await killAndRelaunch(scene);
      await scene.expectAnswers({ ham: 0, spam: kill });
    }
    await settle();
    const recovered = await scene.scoreOf(probe);
    expect(await scoreOnceSettled()).toBe(recovered);
  });

  test("Thunderbird is killed in an import, and importing again completes it", async () => {
    const before = await scoreOnceSettled();
    const backup = await scene.thunderbird.inPage("options.html", async () =>
      (await window.browser.runtime.sendMessage({ name: "exportBackup", parameters: [] })).text(),
    );
    await scene.ask("startAfresh");
    const sendImport = (text) =>
      window.browser.runtime.sendMessage({ name: "importBackup", parameters: [new window.Blob([text])] });
    for (let kill = 0; kill < KILLS; kill++) {
      await scene.importBackup(backup);
      await randomMoment(600);
      await killAndRelaunch(scene);
    }
    await eventually(async () => {
      await scene.do.openOptions();
      await scene.thunderbird.inPage("options.html", sendImport, backup);
    });
    expect(await scene.scoreOf(probe)).toBe(before);
  });

  test("a damaged saved model is rebuilt from the examples", async () => {
    const before = await scoreOnceSettled();
    await scene.inDatabase("state", (store) => {
      store.get("model").onsuccess = ({ target: { result } }) =>
        store.put(Object.assign(result, { state: [result.state[1], "rubbish"] }), "model");
    });
    await scene.restart();
    expect(await scene.scoreOf(probe)).toBe(before);
  });

  test("an answer given offline is carried out once online", async () => {
    const before = await scene.answers();
    const message = ham();
    await scene.deliver([message]);
    await settle();
    await scene.do.setOffline(true);
    await scene.do.command("cmd_markAsJunk", "ann/Inbox", message.subject);
    await settle();
    await scene.do.setOffline(false);
    await scene.ask("getStatus");
    await scene.ring("retry");
    await scene.expectAnswers({ ...before, spam: before.spam + 1 });
    await scene.expectIn("Junk", message);
  });
});

test("a first run that loses its server finishes once the server is back", async () => {
  const scene = new Scene();
  try {
    await scene.start({ preferences: { "mail.server.default.offline_download": false } });
    await scene.fillMailbox(history(400));
    await scene.addAccount("ann");
    await scene.thunderbird.install();
    await scene.expectText("#status", /Learning from your mail: [1-9]/);
    await scene.server.pause();
    await eventually(() => scene.expectText("#problems", "Could not read some mail"), PATIENCE_MS);
    await scene.server.resume();
    await scene.untilFiltering(PATIENCE_MS);
    await eventually(async () => {
      const { learned, learning } = await scene.ask("getStatus");
      if (!learning) await scene.ring("retry");
      // The few that were being fetched at that moment may be lost to it.
      expect(learned.ham + learned.spam).toBeGreaterThan(790);
    }, PATIENCE_MS);
  } finally {
    await scene.stop();
  }
});

test("of two Thunderbirds that junked a message, neither junks it again once it is rescued", async () => {
  const [one, other] = [new Scene(), new Scene()];
  try {
    await one.startTrained();
    await other.start({ server: one.server });
    await other.addAccount("ann");
    await other.thunderbird.install();
    await other.untilFiltering();
    const [good, rescued] = [ham(), spam()];
    // When both move a message in the same instant, the server may put two copies in Junk.
    const foldersOf = async (message) => [
      ...new Set((await one.server.copiesOf("ann", message)).map(({ folder }) => folder)),
    ];
    await one.deliver([good, rescued]);
    await other.do.getMail("ann");
    await eventually(async () => expect(await foldersOf(rescued)).toEqual(["Junk"]));
    await settle();

    await one.do.sync("ann/Junk");
    await one.do.command("cmd_markAsNotJunk", "ann/Junk", rescued.subject);
    await eventually(async () => expect(await foldersOf(rescued)).toContain("INBOX"));
    await other.do.getMail("ann");
    await settle();
    await settle();
    expect(await foldersOf(rescued)).toContain("INBOX");
    await one.expectIn("INBOX", good);
  } finally {
    await other.thunderbird?.stop();
    await one.stop();
  }
});

test("with its storage full, it says so and loses nothing", async () => {
  const scene = new Scene();
  try {
    await scene.startTrained();
    await scene.thunderbird.quit();
    // In kilobytes: less than the database already takes.
    await scene.thunderbird.launch({ "dom.quotaManager.temporaryStorage.fixedLimit": 1 });
    const mail = mixedMail(6);
    await scene.deliver(mail);
    await eventually(async () => expect(await scene.do.toolbarButton()).toMatchObject({ badge: "!" }));
    await expectSorted(
      scene,
      mail.filter(({ folder }) => folder === "INBOX"),
    );
    for (const message of mail) expect(await scene.server.copiesOf("ann", message)).toHaveLength(1);
  } finally {
    await scene.stop();
  }
});
