import { sumBy } from "es-toolkit";
import PostalMime, { type Email } from "postal-mime";
import { bytesOf, EIGHT_BIT } from "../bytes.ts";
import { type Attachment, headerValue } from "../excerpt.ts";
import { decodeFields, splitFields } from "../headers.ts";
import { MAX_ATTACHMENTS, MAX_NAME_LENGTH, MAX_TEXT_BYTES, MAX_TEXT_PARTS } from "../limits.ts";
import type { Source } from "../source.ts";
import { decodeUtf7, UTF_7 } from "../utf-7.ts";
import { Display, HEADING, isInvitation } from "./display.ts";
import { invitationText } from "./invitation.ts";
import { withoutPadding } from "./padding.ts";
import { charsetOf, type Part } from "./parts.ts";
import { unencoded } from "./transfer-encoding.ts";

export interface ShownText {
  isHtml: boolean;
  text: string;
}

export interface Content {
  texts: ShownText[];
  attachments: Attachment[];
  /** That of the first text which names one, or "". */
  charset: string;
  /** What was wrong with the message's form. */
  faults: string[];
}

// In these, ASCII stands for itself.
const ASCII_CHARSET = /^(?:|us-ascii|iso-8859-\d+|windows-125\d)$/i;
const TYPE_FIELD = /^content-type[ \t]*:[^;]*?(?=;|\n(?![ \t]))/im;
const DISPOSITION_FIELD = /^content-disposition.*\n(?:[ \t].*\n)*/im;

/** Decodes what Thunderbird would show of a message, within the size limits, and no other part. */
export async function readContent(source: Source): Promise<Content> {
  const display = new Display();
  const shown = display.textsOf(display.parse(source));
  const parts = shown.slice(0, MAX_TEXT_PARTS).map(unencoded);
  const fits = sumBy(parts, ({ body }) => body.length) <= MAX_TEXT_BYTES;
  const room = fits ? MAX_TEXT_BYTES : Math.floor(MAX_TEXT_BYTES / parts.length);
  return {
    texts: await Promise.all(
      parts.map((part) => decodeText(part.body.length > room ? withoutPadding(part, room) : part)),
    ),
    attachments: await Promise.all(display.files.slice(0, MAX_ATTACHMENTS).map(describeFile)),
    charset: parts.map(charsetOf).find(Boolean) ?? "",
    faults: [
      ...(fits && shown.length === parts.length ? [] : ["oversize"]),
      ...(display.isBroken ? ["broken-structure"] : []),
    ],
  };
}

async function decodeText(part: Part): Promise<ShownText> {
  if (part.type === HEADING) {
    const headers = decodeFields(splitFields(part.body, ""));
    return {
      isHtml: false,
      text: ["subject", "from"].map((name) => headerValue({ headers }, name)).join("\n"),
    };
  }
  const isHtml = part.type === "text/html";
  let text = part.body;
  const isPlainlyWritten = !/delsp/i.test(part.head);
  // The library goes through a text byte by byte, so the commonest kinds are not given to it.
  if (isPlainlyWritten && /^utf-8$/i.test(charsetOf(part))) text = new TextDecoder().decode(bytesOf(text));
  else if (!isPlainlyWritten || !ASCII_CHARSET.test(charsetOf(part)) || EIGHT_BIT.test(text)) {
    // The library gives the text of only two types, and of no attachment.
    const head = part.head.replace(DISPOSITION_FIELD, "");
    const email = await parseAs(isHtml ? part.type : "text/plain", head, text);
    text = email.html ?? email.text ?? "";
  }
  if (UTF_7.test(charsetOf(part))) text = decodeUtf7(text);
  return { isHtml, text: isInvitation(part) ? invitationText(text) : text };
}

async function describeFile({ head, type }: Part): Promise<Attachment> {
  const [file] = (await parseAs("application/octet-stream", head, "\n")).attachments;
  return { name: (file?.filename ?? "").slice(-MAX_NAME_LENGTH), type: type.slice(0, MAX_NAME_LENGTH) };
}

function parseAs(type: string, head: string, body: string): Promise<Email> {
  // In base64 the bytes arrive exactly, and as one line, which is read sooner than many.
  const typed = head.replace(TYPE_FIELD, `Content-Type: ${type}`);
  return PostalMime.parse(bytesOf(`Content-Transfer-Encoding: base64\n${typed}\n${btoa(body)}`));
}
