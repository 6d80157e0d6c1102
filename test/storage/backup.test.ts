import fc from "fast-check";
import { BackupError, exampleLine, headLine, readBackup } from "../../src/storage/backup.ts";
import { DEFAULT_SETTINGS } from "../../src/storage/settings.ts";

const text = fc.string({ unit: "binary" });
const example = fc.record(
  {
    fingerprint: fc.base64String(),
    label: fc.constantFrom("ham", "spam"),
    teacher: fc.constantFrom("sent", "folder", "habit", "user"),
    taughtAt: fc.nat(),
    order: fc.double({ min: 0, max: 2e12, noNaN: true }),
    excerpt: fc.tuple(text, text).map(([one, other]) => ({
      from: { name: one, address: other },
      replyTo: [one],
      to: [{ name: other, address: one }],
      arrivedAt: -one.length - 1,
      hops: [{ by: one, from: other }],
      reports: [{ server: one, hopsAbove: 1, checks: [{ method: one, result: other, domain: one }] }],
      headers: [[one, other]],
      text: one,
      hidden: other,
      links: [{ target: one, text: other, wrapped: one }],
      markup: [],
      disguises: [],
      attachments: [],
    })),
  },
  { noNullPrototype: true },
);

const fileOf = (examples) =>
  headLine({ settings: DEFAULT_SETTINGS, senders: [], examples: examples.length }) +
  examples.map(exampleLine).join("");

async function examplesIn(file) {
  const examples = [];
  await readBackup(file.split("\n"), (one) => void examples.push(one));
  return examples;
}

test("any examples come back unchanged", async () => {
  const property = fc.asyncProperty(fc.array(example), async (examples) => {
    expect(await examplesIn(fileOf(examples))).toEqual(examples);
  });
  await fc.assert(property, { seed: 1 });
});

test("a file cut short anywhere is refused", async () => {
  const property = fc.asyncProperty(fc.array(example), fc.nat(), async (examples, cut) => {
    const file = fileOf(examples).trimEnd();
    await expect(examplesIn(file.slice(0, cut % file.length))).rejects.toBeInstanceOf(BackupError);
  });
  await fc.assert(property, { seed: 1 });
});

test.each([
  ["a label it does not know", (file) => file.replace('"label":"', '"label":"not '), "damaged"],
  ["thresholds that would junk good mail", (file) => file.replace('"spam":99', '"spam":1'), "damaged"],
  ["a later version", (file) => file.replace('"version":2', '"version":3'), "newer"],
  ["other JSON", () => '{"version":1}', "foreign"],
])("refuses %s", async (_, spoil, fault) => {
  await expect(examplesIn(spoil(fileOf(fc.sample(example, { seed: 1, numRuns: 2 }))))).rejects.toMatchObject({
    fault,
  });
});
