import "fake-indexeddb/auto";
import fc from "fast-check";
import { Engine } from "../../src/classifier/engine.ts";
import { excerptOfText } from "../../src/mail/excerpt.ts";
import { openDatabase } from "../../src/storage/database.ts";
import { sealed } from "../../src/storage/seal.ts";
import { Trainer } from "../../src/storage/trainer.ts";

/** A method whose state is the list of its lessons, so that any difference from a replay shows. */
const diary = (version = "1") => ({
  version,
  createModel: (state = []) => ({
    state,
    score: () => 0,
    learn: ({ excerpt, label }) => state.push(`${excerpt.text} ${label}`),
  }),
});

let clock = 1;
const freshDatabase = () => openDatabase(`test-${clock++}`);
function example(name, label, teacher = "user", order = ++clock) {
  return { fingerprint: name, label, teacher, taughtAt: ++clock, order, excerpt: excerptOfText(name) };
}

test("a change of mind takes effect at once, and replaces the example after the replay", async () => {
  const trainer = await Trainer.open(await freshDatabase(), diary());
  await trainer.add([example("a", "spam"), example("b", "ham")]);
  await trainer.add([example("a", "ham")]);
  expect(trainer.model.state.at(-1)).toBe("a ham");
  await trainer.settle();
  expect(trainer.model.state).toEqual(["b ham", "a ham"]);
  expect(trainer.learned).toEqual({ ham: 2, spam: 0 });
});

test("the same answer never counts twice, and a folder never overrules the user", async () => {
  const trainer = await Trainer.open(await freshDatabase(), diary());
  await trainer.add([example("a", "ham"), example("a", "ham")]);
  expect(await trainer.add([example("a", "ham"), example("a", "spam", "folder")])).toEqual({
    added: [],
    removed: [],
  });
  expect(trainer.model.state).toEqual(["a ham"]);
});

test.each([
  ["sound", "1", (saved) => saved, "cached"],
  ["from another version of the method", "2", (saved) => saved, "a ham"],
  ["damaged", "1", (saved) => ({ ...saved, state: ["cracked"] }), "a ham"],
])("a saved model is used only if it can be trusted: %s", async (_, version, spoil, state) => {
  const db = await freshDatabase();
  await (await Trainer.open(db, diary())).add([example("a", "ham")]);
  await db.put(
    "state",
    spoil(sealed({ version: Engine.versionFor(diary()), state: ["cached"], lastOrder: clock })),
    "model",
  );
  expect((await Trainer.open(db, diary(version))).model.state).toEqual([state]);
});

test("at the cap, examples from folders go first and the rarer label is spared", async () => {
  const trainer = await Trainer.open(await freshDatabase(), diary(), { limit: 4 });
  await trainer.add([example("mine", "ham"), example("rare", "spam", "folder")]);
  await trainer.add(["a", "b", "c", "d"].map((name) => example(name, "ham", "folder")));
  await trainer.settle();
  expect(trainer.model.state).toEqual(["mine ham", "rare spam", "c ham", "d ham"]);
});

test("years of kept mail do not crowd out the spam that was learned from folders", async () => {
  const trainer = await Trainer.open(await freshDatabase(), diary(), { limit: 6 });
  await trainer.add(["x", "y"].map((name) => example(name, "spam", "folder")));
  for (const name of "abcdefghij") await trainer.add([example(name, "ham", "habit")]);
  expect(trainer.learned).toEqual({ ham: 4, spam: 2 });
});

test("any mix of lessons, undos, replays under way and restarts ends as a fresh replay would", async () => {
  const lesson = fc.record({
    name: fc.constantFrom(..."abcdef"),
    label: fc.constantFrom("ham", "spam"),
    rank: fc.option(fc.nat(9), { freq: 2 }),
  });
  const steps = fc.array(fc.oneof(lesson, lesson, fc.constantFrom("settle", "restart", "undo")), {
    maxLength: 40,
    size: "max",
  });
  const property = fc.asyncProperty(steps, async (script) => {
    const db = await freshDatabase();
    let trainer = await Trainer.open(db, diary());
    let settling;
    const storedNow = () => db.getAllFromIndex("examples", "order");
    const undoable = [];
    for (const step of script) {
      if (step === "settle") {
        settling = trainer.settle();
      } else if (step === "restart") {
        await settling;
        trainer = await Trainer.open(db, diary());
      } else if (step === "undo") {
        const { before, added = [], removed } = undoable.pop() ?? { before: await storedNow() };
        await trainer.remove(
          added.map(({ fingerprint }) => fingerprint),
          removed,
        );
        expect(await storedNow()).toEqual(before);
      } else {
        const origin = step.rank === null ? [] : ["folder", step.rank / 10];
        undoable.push({
          before: await storedNow(),
          ...(await trainer.add([example(step.name, step.label, ...origin)])),
        });
      }
    }
    await trainer.settle();
    const stored = await storedNow();
    expect(trainer.model.state).toEqual(stored.map(({ fingerprint, label }) => `${fingerprint} ${label}`));
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});

test("with no saved model, the latest examples and the user's good mail serve until all are replayed", async () => {
  const db = await freshDatabase();
  const first = await Trainer.open(db, diary());
  const [older, latest] = [
    [example("a", "ham"), example("b", "spam"), example("c", "ham", "folder")],
    [example("d", "spam"), example("e", "ham")],
  ];
  await first.add([...older, ...latest]);
  const trainer = await Trainer.open(db, diary("2"), { stopgap: 2 });
  expect(trainer.model.state).toEqual(["a ham", "d spam", "e ham"]);
  await trainer.settle();
  expect([trainer.model.state, (await db.get("state", "model")).state]).toEqual([
    first.model.state,
    first.model.state,
  ]);
});
