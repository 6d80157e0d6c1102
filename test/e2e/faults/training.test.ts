import { ham, history } from "../../support/sample-mail.ts";
import { eventually } from "../support/net.ts";
import { Scene } from "../support/scene.ts";
import { sharedScene } from "../support/shared-scene.ts";
import { KILLS, killAndRelaunch, PATIENCE_MS, randomMoment } from "./trials.ts";

test("Thunderbird is killed in the first run, which shows its progress and resumes", async () => {
  const scene = new Scene();
  try {
    await scene.start();
    await scene.fillMailbox(history(400));
    await scene.addAccount("ann");
    await scene.thunderbird.install();
    await scene.expectText("#status", /^Learning from your mail: [1-5]\d+ of 805/);
    for (let kill = 0; kill < KILLS; kill++) {
      if (kill > 0) await randomMoment(6000);
      await killAndRelaunch(scene);
    }
    await scene.idle();
    expect((await scene.ask("getStatus")).examples).toMatchObject({
      folder: { ham: 400, spam: 400 },
      sent: { ham: 5 },
    });
  } finally {
    await scene.stop();
  }
});

describe("with answers and training", () => {
  const probe = { subject: "Notes from" };
  const scene = sharedScene(async () => {
    await scene.start();
    await scene.fillMailbox(history(250));
    await scene.addAccount("ann");
    await scene.install();
  });

  const scoreOnceSettled = async () => {
    await scene.ask("switchMethod", "default");
    return scene.scoreOf(probe);
  };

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
    const { backup } = scene;
    await scene.ask("startAfresh");
    for (let kill = 0; kill < KILLS; kill++) {
      await scene.importBackup(backup);
      await randomMoment(600);
      await killAndRelaunch(scene);
    }
    await scene.sendBackup(backup);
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
    const message = ham();
    await scene.deliver([message]);
    await scene.idle();
    await scene.open("overview");
    await scene.do.setOffline(true);
    await scene.do.command("cmd_markAsJunk", "ann/Inbox", message.subject);
    await scene.expectText("#problems", "Thunderbird is offline");
    await scene.do.setOffline(false);
    await scene.ask("getStatus");
    await scene.ring("retry");
    await scene.expectAnswers({ ham: 0, spam: 1 });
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
