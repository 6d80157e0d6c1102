import { compareMethods } from "../../src/classifier/comparison.ts";
import { findMethod, METHOD_NAMES, methodNamed } from "../../src/classifier/methods.ts";
import { findThresholdFault } from "../../src/classifier/verdict.ts";
import { read } from "../support/reading.ts";
import { ham, several, spam } from "../support/sample-mail.ts";

let lessons;
beforeAll(async () => {
  const lessonOf = async (label, { raw }) => ({ label, excerpt: await read(raw) });
  lessons = await Promise.all(
    several(120, (index) => (index % 2 ? lessonOf("spam", spam()) : lessonOf("ham", ham()))),
  );
});

function teach(model, some) {
  for (const lesson of some) model.learn(lesson);
  return model;
}

describe.each(METHOD_NAMES)("%s", (name) => {
  const method = methodNamed(name);

  test("has thresholds that the settings accept, and a finite score when empty", () => {
    expect(findThresholdFault(method.thresholds)).toBeUndefined();
    expect(Number.isFinite(method.createModel().score(lessons[0].excerpt))).toBe(true);
  });

  test("tells most unseen spam from ham, and explains it, strongest first", () => {
    const model = teach(method.createModel(), lessons.slice(0, 100));
    const right = lessons
      .slice(100)
      .filter(({ label, excerpt }) => model.score(excerpt) > 0 === (label === "spam"));
    expect(right.length).toBeGreaterThanOrEqual(16);
    const strengths = model.explain(right[0].excerpt).map(({ weight }) => Math.abs(weight));
    expect(strengths[0]).toBeGreaterThan(0);
    expect(strengths).toEqual(strengths.toSorted((a, b) => b - a));
  });

  test("goes on from a cloned state as if it had never stopped", () => {
    const saved = structuredClone(teach(method.createModel(), lessons.slice(0, 30)).state);
    const resumed = teach(method.createModel(saved), lessons.slice(30, 60));
    const straight = teach(method.createModel(), lessons.slice(0, 60));
    const scoresOf = (model) => lessons.map(({ excerpt }) => model.score(excerpt));
    expect(scoresOf(resumed)).toEqual(scoresOf(straight));
  });
});

test("sent mail teaches a classic method its words and subject, but no other header", () => {
  const { state } = teach(methodNamed("fisher").createModel(), [{ ...lessons[0], sent: true }]);
  const contexts = new Set([...state.sightings.ham.keys()].map((token) => /^.*\*/.exec(token)?.[0]));
  expect(contexts).toEqual(new Set(["Subject*", undefined]));
  expect(state.sightings.ham.has("Postbox")).toBe(false);
});

test.each(["", "bayes", "fisher+stem", "multinomial+", "constructor"])("%j is no method", (name) => {
  expect(findMethod(name)).toBeUndefined();
});

test("a comparison judges received mail only, and reports every step", async () => {
  const steps = [];
  const results = await compareMethods(() => [{ ...lessons[0], sent: true }, ...lessons], {
    onProgress: (done) => steps.push(done),
  });
  expect(results.map(({ method, summary }) => [method, summary.ham, summary.spam])).toEqual(
    METHOD_NAMES.map((name) => [name, 60, 60]),
  );
  expect(steps).toEqual(several(121 * METHOD_NAMES.length, (index) => index + 1));
});

test.each([
  [200, false],
  [199, true],
])("junking one good message in %i is too much: %s", async (count, junksTooMuch) => {
  const mail = [...lessons, ...Array(count - 61).fill(lessons[0]), { ...lessons[1], label: "ham" }];
  const [result] = await compareMethods(() => mail, { methods: ["fisher"] });
  expect(result).toMatchObject({ summary: { ham: count, hamLost: 1 }, junksTooMuch });
});

test.each([
  [false, 0],
  [true, 1],
])("with trustEarly %s, a mistake among the first examples counts %i", async (trustEarly, hamLost) => {
  const mail = [lessons[1], { ...lessons[1], label: "ham" }];
  const [{ summary }] = await compareMethods(() => mail, { methods: ["fisher"], trustEarly });
  expect(summary.hamLost).toBe(hamLost);
});
