import { Engine } from "../../src/classifier/engine.ts";
import { evaluate } from "../../src/classifier/evaluation.ts";
import { DEFAULT_THRESHOLDS } from "../../src/classifier/verdict.ts";
import { excerptOfText } from "../../src/mail/excerpt.ts";
import { several } from "../support/sample-mail.ts";

const HOUR_MS = 3_600_000;

/** Hourly mail for a model that scores each message as its text says, and notes what it is told and when. */
async function lessonsFrom(feedback, mail, learned = { ham: 10, spam: 10 }) {
  const told = [];
  let hour = -1;
  const model = {
    score: ({ text }) => {
      hour++;
      return Number(text);
    },
    learn: ({ excerpt, label }) => told.push({ text: excerpt.text, label, hour }),
  };
  const lessons = mail.map(([label, score], index) => ({
    label,
    excerpt: {
      ...excerptOfText(String(score)),
      headers: [["Date", new Date(index * HOUR_MS).toUTCString()]],
    },
  }));
  return {
    told,
    outcomes: await evaluate(
      new Engine({ createModel: () => model, thresholds: DEFAULT_THRESHOLDS }, { learned }),
      lessons,
      feedback,
    ),
  };
}

const EVERY_CASE = [
  ["ham", -9],
  ["ham", 1],
  ["ham", 9],
  ["spam", -8],
  ["spam", 2],
  ["spam", 8],
];

test("corrections tell of errors and unsures only", async () => {
  expect((await lessonsFrom("corrections", EVERY_CASE)).told.map(({ text }) => text)).toEqual([
    "1",
    "9",
    "-8",
    "2",
  ]);
});

test("a lazy user answers a day late, and never for unsure ham", async () => {
  const { told } = await lessonsFrom("lazy-no-habits", [...EVERY_CASE, ...several(100, () => ["spam", 8])]);
  expect(told.map(({ text }) => text)).toEqual(["9", "-8", "2"]);
  expect(told[0].hour).toBe(2 + 24);
});

test("a lazy user leaves a fifth of missed spam, and only what scored low is then learned as good", async () => {
  const mail = several(1000, (index) => ["spam", index % 2 ? -8 : 2]);
  const { told } = await lessonsFrom("lazy", [...mail, ...several(100, () => ["spam", 8])]);
  const asGood = told.filter(({ label }) => label === "ham");
  expect(new Set(asGood.map(({ text }) => text))).toEqual(new Set(["-8"]));
  expect(asGood.length / 500).toBeCloseTo(0.2, 1);
});

test("with no starter, in the lazy modes nothing is junked until enough is known", async () => {
  const { outcomes } = await lessonsFrom("lazy", EVERY_CASE, { ham: 9, spam: 50 });
  expect(new Set(outcomes.map(({ verdict }) => verdict))).toEqual(new Set(["unsure"]));
});

test("a noisy user is wrong about 3% of the time", async () => {
  const { told } = await lessonsFrom(
    "noisy",
    several(5000, () => ["ham", -9]),
  );
  expect(told.filter(({ label }) => label === "spam").length / told.length).toBeCloseTo(0.03, 2);
});
