import { MAX_TEXT_BYTES } from "../../src/mail/limits.ts";
import { splitSource } from "../../src/mail/source.ts";
import { PADDINGS, PITCH } from "../support/padded-mail.ts";
import { html, multipart, plain, read } from "../support/reading.ts";

describe.each([0.4 * MAX_TEXT_BYTES, 6 * MAX_TEXT_BYTES])("in %i bytes", (bytes) => {
  test.each(Object.keys(PADDINGS))("the text is found despite %s", async (kind) => {
    expect((await read(PADDINGS[kind](bytes))).text.slice(0, 200)).toContain(PITCH);
  });
});

test("padded text is evidence, and a large attachment is not", async () => {
  expect((await read(PADDINGS["long comments"](2 * MAX_TEXT_BYTES))).markup).toContain("oversize");
  expect(await read(PADDINGS["a picture"](2 * MAX_TEXT_BYTES))).toMatchObject({
    markup: [],
    attachments: [{ name: "a", type: "image/png" }],
  });
});

test("text that imitates the start of an attachment hides nothing", async () => {
  const imitation = `<!--\n--other\nContent-Type: image/png\n\n${"QUJD\n".repeat(100)}-->`;
  expect((await read(multipart("mixed", [html(imitation + PITCH)]))).text).toBe(PITCH);
});

test("an attachment inside a forwarded message is shortened too", async () => {
  const forward = `Content-Type: message/rfc822\n\n${PADDINGS["a picture"](4 * MAX_TEXT_BYTES)}`;
  const { text, markup } = await read(multipart("mixed", [plain("look"), forward], "outer"));
  expect([text.includes(PITCH), markup]).toEqual([true, []]);
});

test.each(["", "x"])("line ends are not doubled where a long message is rewritten in pieces", (shift) => {
  expect(splitSource(`Subject: a\r\n\r\n${shift}${"\r\n".repeat(300_000)}`).body).toHaveLength(
    300_001 + shift.length,
  );
});

test("a file behind an undeclared boundary does not fill the text", async () => {
  const undeclared = PADDINGS["a picture"](100_000).replace(/.*/, "Subject: Hi");
  expect((await read(undeclared)).text).toContain(PITCH);
});
