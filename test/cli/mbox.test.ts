import fc from "fast-check";
import { splitMessages } from "../../src/cli/mbox.ts";
import { mboxOf } from "./corpus.ts";

async function split(text, chunkLength = 65_536) {
  const bytes = Buffer.from(text, "latin1");
  const chunks = [];
  for (let start = 0; start < bytes.length; start += chunkLength)
    chunks.push(bytes.subarray(start, start + chunkLength));
  const raws = [];
  for await (const { raw } of splitMessages(chunks, true)) raws.push(raw);
  return raws;
}

const mail = (body, header = "Subject: hi") => `${header}\r\n\r\n${body}\r\n`;

test("the messages come back as they went in, wherever the chunks are cut", async () => {
  const line = fc.constantFrom("", "From here", ">From there", "From - now", "Note: this", "x".repeat(300));
  const raws = fc.array(
    fc.array(line).map((lines) => mail(lines.join("\r\n"))),
    { minLength: 1 },
  );
  await fc.assert(
    fc.asyncProperty(raws, fc.integer({ min: 1, max: 900 }), async (messages, chunkLength) => {
      expect(await split(mboxOf(messages), chunkLength)).toEqual(messages);
    }),
    { seed: 1, numRuns: 200 },
  );
});

test.each([
  "From ",
  "From - Mon Mar 03 10:00:00 2025",
  "From a@b.example",
  "From MAILER-DAEMON",
  "From ann  Mon Mar  3 10:00 2025",
])("%j separates messages, with or without a blank line above", async (separator) => {
  const raws = [mail("one"), mail("two")];
  expect(await split(mboxOf(raws, separator))).toEqual(raws);
  expect(await split(raws.map((raw) => `${separator}\n${raw}`).join(""))).toEqual(raws);
});

test("a sentence that starts with From separates nothing", async () => {
  const raw = mail("\r\nFrom the manual\r\nNote: read it\r\n\r\nFrom 10:30 on\r\nwe are out");
  expect(await split(`From \n${raw}`)).toEqual([raw]);
});

test("a message that quotes an mbox is one message", async () => {
  const raw = mail(mboxOf([mail("one"), mail("two")]));
  expect(await split(raw)).toEqual([raw]);
});

test("mail that Thunderbird has deleted is left out", async () => {
  const kept = mail("X-Mozilla-Status: 0008", "X-Mozilla-Status: 0001");
  const deleted = [mail("a", "X-Mozilla-Status: 0009"), mail("b", "X-Mozilla-Status2: 00200000")];
  expect(await split(mboxOf([...deleted, kept]))).toEqual([kept]);
});
