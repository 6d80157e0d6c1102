import { DAY_MS } from "../../src/time.ts";
import { ham, several, spam } from "../support/sample-mail.ts";
import { Stage } from "./support/stage.ts";

async function archiveAllSpam() {
  const stage = await Stage.trained("imap", ({ world }) => {
    for (const year of [2025, 2026]) world.createFolder(`/Archive/${year}`);
  });
  await stage.ask.addSenders(["cheap-pills.example"], "block");
  const before = await snapshot(stage);
  stage.world.drag(stage.past.spam.slice(0, 4), "junk", "/Archive/2025");
  stage.world.drag(stage.past.spam.slice(4), "junk", "/Archive/2026");
  await stage.idle();
  return { stage, before, questions: (await stage.ask.getStatus()).questions };
}

async function snapshot(stage) {
  const [{ examples }, [{ enabled }]] = [await stage.ask.getStatus(), await stage.ask.getSenders()];
  return { examples, enabled, weight: await stage.ask.weighWords("cheap pills bonus") };
}

const placesOfSpam = ({ past, world }) => new Set(past.spam.flatMap((sample) => world.placesOf(sample)));

test("archiving the whole Spam folder asks first, also after a restart, and teaches nothing if declined", async () => {
  const { stage, before, questions } = await archiveAllSpam();
  expect(questions).toMatchObject([{ label: "ham", count: 30 }]);
  stage.stop();
  await stage.idle();
  expect((await stage.ask.getStatus()).questions).toEqual(questions);
  await stage.ask.settleQuestion(questions[0].entry, false);
  for (const sample of stage.past.spam) stage.world.itemOf(sample).isRead = true;
  stage.now += 4 * DAY_MS;
  await stage.ring("tidy");
  expect([await snapshot(stage), (await stage.ask.getStatus()).questions]).toEqual([before, []]);
  expect(placesOfSpam(stage)).toEqual(new Set(["/Archive/2025", "/Archive/2026"]));
});

test("once confirmed it is learned, and one Undo takes back the lessons, the blocks and the moves", async () => {
  const { stage, before, questions } = await archiveAllSpam();
  await stage.ask.settleQuestion(questions[0].entry, true);
  await stage.idle();
  expect(await snapshot(stage)).toMatchObject({
    examples: { user: { ham: 30 }, folder: { spam: 0 } },
    enabled: false,
  });
  const [entry] = (await stage.ask.getActivity("", 1)).items;
  expect(entry.bulk).toEqual({ kind: "answer", count: 30 });
  await stage.ask.undo(entry.at);
  await stage.idle();
  expect([await snapshot(stage), placesOfSpam(stage)]).toEqual([before, new Set(["/Junk"])]);
});

test("it can be put back unanswered", async () => {
  const { stage, before, questions } = await archiveAllSpam();
  await stage.ask.undo(questions[0].entry);
  await stage.idle();
  expect([await snapshot(stage), placesOfSpam(stage)]).toEqual([before, new Set(["/Junk"])]);
  expect((await stage.ask.getStatus()).questions).toEqual([]);
});

test("Thunderbird's Undo withdraws the question", async () => {
  const stage = await Stage.trained();
  stage.world.drag(stage.past.spam, "junk", "archives");
  await stage.idle();
  stage.world.undo();
  await stage.sync("junk", "archives");
  expect(await stage.ask.getStatus()).toMatchObject({
    questions: [],
    examples: { user: { ham: 0, spam: 0 } },
  });
});

test.each([
  ["a phone empties Spam into the Inbox", ({ world, past }) => world.moveOnPhone(past.spam, "junk", "inbox")],
  ["Spam is clicked on the whole Inbox", ({ world, past }) => world.click("spam", past.ham, "inbox")],
])("it asks too when %s", async (_, act) => {
  const stage = await Stage.trained();
  act(stage);
  await stage.sync("inbox", "junk");
  expect(await stage.ask.getStatus()).toMatchObject({
    questions: [{ count: 30 }],
    examples: { user: { ham: 0, spam: 0 } },
  });
});

test("many answers that contradict nothing known, and a few that do, are learned at once", async () => {
  const stage = await Stage.trained();
  const missed = several(40, () => ham());
  const caught = several(3, () => spam());
  await stage.deliver([...missed, ...caught]);
  stage.world.click("spam", missed, "inbox");
  stage.world.drag(caught, "junk", "inbox");
  await stage.idle();
  expect(await stage.ask.getStatus()).toMatchObject({
    questions: [],
    examples: { user: { ham: 3, spam: 40 } },
  });
});

test("new mail is junked while hundreds of answers are still being carried out", async () => {
  const stage = await Stage.trained("imap", ({ world }) => world.createFolder("/Scams"));
  const { world } = stage;
  const [many, fresh] = [several(400, () => spam({ daysAgo: 20 })), spam()];
  await stage.deliver(many, "/Scams", { isRead: true });
  // The last of them cannot be read until the new one is junked, so new mail that waited would wait for ever.
  const [reached, download] = [Promise.withResolvers(), Promise.withResolvers()];
  Object.defineProperty(world.itemOf(many.at(-1)), "download", {
    get() {
      reached.resolve();
      return download.promise;
    },
  });
  world.click("spam", many, "/Scams");
  await reached.promise;
  await world.deliver("inbox", [fresh]);
  await new Promise((resolve) => {
    const moveEntries = world.moveEntries.bind(world);
    world.moveEntries = (entries, ...rest) => {
      moveEntries(entries, ...rest);
      if (entries[0].item === world.itemOf(fresh)) resolve();
    };
    world.sync("inbox");
  });
  expect([world.placesOf(fresh), world.placesOf(many.at(-1))]).toEqual([["/Junk"], ["/Scams"]]);

  download.resolve();
  await stage.idle();
  expect(new Set(many.flatMap((sample) => world.placesOf(sample)))).toEqual(new Set(["/Junk"]));
});
