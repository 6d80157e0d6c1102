// The MIME library decodes a byte at a time, which would be a fifth of all reading where JavaScript is interpreted.

import { rewriteInPieces } from "../pieces.ts";
import { withKernel } from "../reading-kernel.ts";
import { encodingOf, type Part } from "./parts.ts";

const ENCODING_FIELD = /^content-transfer-encoding.*\n(?:[ \t].*\n)*/im;
const MAX_PADDED_RUNS = 100_000;

/** A part with its body as bytes, and so without the header that named their encoding. */
export function unencoded(part: Part): Part {
  const encoding = encodingOf(part);
  if (!encoding) return part;
  return {
    ...part,
    head: part.head.replace(ENCODING_FIELD, ""),
    body: encoding === "base64" ? fromBase64(part.body) : fromQuotedPrintable(part.body),
  };
}

function fromBase64(body: string): string {
  // Some programs pad every line.
  const runs = body.split(/=+/, MAX_PADDED_RUNS).map((run) => {
    const digits = rewriteInPieces(run, (piece) => piece.replace(/[^A-Za-z\d+/]+/g, ""));
    return atob(digits.length % 4 === 1 ? digits.slice(0, -1) : digits);
  });
  return runs.join("");
}

function fromQuotedPrintable(body: string): string {
  return rewriteInPieces(body, (piece) =>
    withKernel((kernel) => kernel.receive(kernel.exports.fromQuotedPrintable(kernel.send(piece)))),
  );
}
