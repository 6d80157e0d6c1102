import { ham, history } from "../../support/sample-mail.ts";
import { eventually, sleep } from "../support/net.ts";
import { Scene } from "../support/scene.ts";
import { KILLS, killAndRelaunch, PATIENCE_MS, randomMoment } from "./trials.ts";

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
    await scene.idle();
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
        store.put(Object.assign(result, { state: result.state.slice(0, 4000) }), "model");
    });
    await scene.restart();
    expect(await scene.scoreOf(probe)).toBe(before);
  });

  test("an answer given offline is carried out once online", async () => {
    const before = await scene.answers();
    const message = ham();
    await scene.deliver([message]);
    await scene.idle();
    await scene.do.setOffline(true);
    await scene.do.command("cmd_markAsJunk", "ann/Inbox", message.subject);
    await scene.idle();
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
    // The retry comes after the page has slept, and so forgotten which messages hold it up.
    await eventually(async () => expect((await scene.ask("getStatus")).learning).toBeFalsy(), PATIENCE_MS);
    await scene.do.suspendBackground();
    // Until it restarts, Thunderbird cannot read the few messages that it was fetching.
    await eventually(async () => {
      const { learned } = await scene.ask("getStatus");
      expect(learned.ham + learned.spam).toBeGreaterThan(790);
    }, PATIENCE_MS);
    await scene.restart();
    await eventually(
      async () =>
        expect(await scene.ask("getStatus")).toMatchObject({
          learned: { ham: 400, spam: 400 },
          problems: [],
        }),
      PATIENCE_MS,
    );
  } finally {
    await scene.stop();
  }
});
