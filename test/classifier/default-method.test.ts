import { defaultMethod } from "../../src/classifier/default/method.ts";
import { read } from "../support/reading.ts";
import { ham, several, spam } from "../support/sample-mail.ts";

async function trainedModel() {
  const model = defaultMethod.createModel();
  for (const [good, bad] of several(20, () => [ham(), spam()])) {
    model.learn({ excerpt: await read(good.raw), label: "ham" });
    model.learn({ excerpt: await read(bad.raw), label: "spam" });
  }
  return model;
}

test("an empty model has no opinion", async () => {
  expect(defaultMethod.createModel().score(await read(spam().raw))).toBe(0);
});

test("a trained model tells unseen spam from unseen ham", async () => {
  const model = await trainedModel();
  expect(model.score(await read(spam().raw))).toBeGreaterThan(3);
  expect(model.score(await read(ham().raw))).toBeLessThan(-3);
});

test("the evidence adds up to the score, strongest first", async () => {
  const [model, excerpt] = [await trainedModel(), await read(spam().raw)];
  const weights = model.explain(excerpt).map(({ weight }) => weight);
  expect(weights.reduce((sum, weight) => sum + weight)).toBeCloseTo(model.score(excerpt), 6);
  expect(weights.map(Math.abs)).toEqual(weights.map(Math.abs).sort((a, b) => b - a));
});

test("a model restored from its state scores the same", async () => {
  const [model, excerpt] = [await trainedModel(), await read(ham().raw)];
  expect(defaultMethod.createModel(structuredClone(model.state)).score(excerpt)).toBe(model.score(excerpt));
});

test("sent mail teaches content, and nothing about headers", async () => {
  const [model, excerpt] = [defaultMethod.createModel(), await read(ham({ body: "greenhouse" }).raw)];
  model.learn({ excerpt, label: "ham", sent: true });
  const weightOf = (token) => model.explain(excerpt).find((clue) => clue.token === token).weight;
  expect(weightOf("greenhouse")).toBeLessThan(0);
  expect(weightOf("x-mailer:postbox")).toBe(0);
});
