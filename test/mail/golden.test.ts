// After a deliberate change to the reader, run jest with -u and read the difference. No fingerprint may change.

import { fingerprint, splitSource } from "../../src/mail/source.ts";
import { casesIn } from "../support/cases.ts";
import { read } from "../support/reading.ts";

async function digest(raw) {
  const { headers, ...excerpt } = await read(Buffer.from(raw, "latin1"));
  return {
    fingerprint: await fingerprint(splitSource(raw)),
    headers: headers.map((header) => header.join(": ")),
    ...excerpt,
  };
}

test.each([...casesIn("reading"), ...casesIn("senders")])("%s", async (_, bytes) => {
  const lines = bytes.toString("latin1").split(/\r?\n/);
  const withLineFeeds = await digest(lines.join("\n"));
  expect(withLineFeeds).toMatchSnapshot();
  expect(await digest(lines.join("\r\n"))).toEqual(withLineFeeds);
});
