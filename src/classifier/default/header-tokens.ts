import { AUTHOR_HEADER, ROUTE_HEADER, VERDICT_HEADER } from "../../kernel/tokens/codes.ts";
import { type Excerpt, type Header, headerValue, type NamedAddress } from "../../mail/excerpt.ts";
import type { Pointer } from "../../mail/kernel.ts";
import { remembering } from "../../mail/remembering.ts";
import type { Features } from "./features.ts";
import { accusationsIn, failedChecks, isVerdictHeader } from "./server-verdicts.ts";
import { listOf, TokensKernel } from "./tokens-kernel.ts";
import { NON_ASCII, undisguise } from "./undisguise.ts";

// What the author's own mail program writes. Lists and relays add dozens more, which would drown these.
const AUTHOR_NAME =
  /^(?:from|to|cc|reply-to|subject|date|message-id|mime-version|content-.*|x-mailer|user-agent|in-reply-to|references|x-priority|x-msmail-priority|x-mimeole|organization|importance)$/;
// A date says when, which is the same for the ham and the spam of a day.
const DATE = /(?:\w{3}, )?\d\d? \w{3} \d{2,4} \d\d?:\d\d(?::\d\d)?/g;

/** Fills two views: `author`, who wrote the message and with what; `route`, every header, and so how it came. */
export function addHeaderTokens(excerpt: Excerpt, author: Features, route: Features): void {
  const { kernel } = route;
  kernel.exports.addHeaders(sendHeaders(kernel, excerpt.headers), author.pointer, route.pointer);
  if (headerValue(excerpt, "from")) route.addTokens("from:name:", [nameAgainstAddress(excerpt.from)]);
  route.addTokens("server:", failedChecks(excerpt));
}

/** For each header in turn, the rows of a table by which to recognise it, and then `END_OF_MARKS`. */
export function marksOf(headers: readonly Header[], rows: number): Int32Array {
  const kernel = TokensKernel.cleared();
  return kernel.receiveNumbers(kernel.exports.marksOf(sendHeaders(kernel, headers), rows));
}

const withKind = remembering((written): string => {
  const name = written.toLowerCase();
  const kind = isVerdictHeader(name) ? VERDICT_HEADER : AUTHOR_NAME.test(name) ? AUTHOR_HEADER : ROUTE_HEADER;
  return String.fromCharCode(kind) + written;
});

function sendHeaders(kernel: TokensKernel, headers: readonly Header[]): Pointer {
  const names: string[] = [];
  const written: string[] = [];
  for (let index = 0; index < headers.length; index++) {
    const header = headers[index] as Header;
    const name = withKind(header[0]);
    const isVerdict = name.charCodeAt(0) === VERDICT_HEADER;
    names[index] = name;
    written[index] = isVerdict ? accusationsIn(header[0].toLowerCase(), header[1]).join("\n") : header[1];
  }
  const values = listOf(written);
  const undated = values.replace(DATE, "");
  const plain = NON_ASCII.test(undated) ? undated.replace(/[^\0]+/g, (value) => undisguise(value)) : undated;
  return kernel.exports.readHeaders(
    kernel.sendList(names),
    kernel.send(values),
    kernel.send(plain.toLowerCase()),
  );
}

export function nameAgainstAddress({ name, address }: NamedAddress): string {
  const plain = undisguise(name)
    .toLowerCase()
    .normalize("NFD")
    .replace(/\p{M}|\S+@\S+/gu, "");
  const words = plain.match(/\p{L}{3,}/gu) ?? [];
  if (words.some((word) => address.includes(word))) return "fits the address";
  // An address cannot be expected to hold a name in another script.
  return /[a-z]{3}/.test(plain) ? "unlike the address" : "none";
}
