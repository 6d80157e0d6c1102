import { fingerprint, splitSource } from "../../src/mail/source.ts";

const MESSAGE = "From: a@one.example\nSubject: Hello\n\nFirst line\nFrom here on\n";
const printOf = (raw) => fingerprint(splitSource(raw));

test.each([
  ["CRLF line ends", MESSAGE.replaceAll("\n", "\r\n")],
  ["CR line ends", MESSAGE.replaceAll("\n", "\r")],
  [
    "Thunderbird's folder headers",
    `X-Account-Key: a1\nX-UIDL: 7\nX-Mozilla-Status: 0001\nX-Mozilla-Status2: 0\nX-Mozilla-Keys: junk\n   \n${MESSAGE}`,
  ],
  [
    "an mbox's separator, escapes and padding",
    `From - Mon Jan 1\n${MESSAGE.replace("From here", ">From here")}\n\n`,
  ],
  ["a byte order mark and blank lines", `\xef\xbb\xbf\n\n${MESSAGE}`],
])("the headers and fingerprint do not depend on %s", async (_, stored) => {
  expect(splitSource(stored).head).toBe("From: a@one.example\nSubject: Hello\n");
  expect(await printOf(stored)).toBe(await printOf(MESSAGE));
});

test("a copied Message-ID does not give the same fingerprint", async () => {
  expect(await printOf("Message-ID: <1@x>\n\nhello")).not.toBe(await printOf("Message-ID: <1@x>\n\nbuy now"));
});

test("fingerprints, which users' databases hold, never change", async () => {
  expect(await printOf(MESSAGE)).toBe("BsGbnRpl6VnZVyh8ehKk");
});

test("the body starts at the first odd line when the blank line is missing", () => {
  expect(splitSource("Subject: Hi\nDear friend, hello\n\nBye")).toEqual({
    head: "Subject: Hi\n",
    body: "Dear friend, hello\n\nBye\n",
  });
});

test("a badly folded header does not end the headers", () => {
  expect(splitSource("Subject: Hi\nthere you\nFrom: a@one.example\n\nBye").body).toBe("Bye\n");
});

test("text with no headers is all body", () => {
  expect(splitSource("Just a note")).toEqual({ head: "", body: "Just a note\n" });
});
