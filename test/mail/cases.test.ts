import { readFileSync } from "node:fs";
import { casesIn } from "../support/cases.ts";
import { tokensOf } from "../support/reading.ts";

const EXPECTED = JSON.parse(readFileSync("test/cases/reading/expected.json", "utf8"));

test.each(casesIn("reading"))("%s is read as Thunderbird shows it", async (name, bytes) => {
  const { present, absent } = EXPECTED[name];
  const tokens = await tokensOf(bytes);
  expect(present.filter((token) => !tokens.includes(token))).toEqual([]);
  expect(absent.filter((token) => tokens.includes(token))).toEqual([]);
});
