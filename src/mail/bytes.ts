import { withKernel } from "./reading-kernel.ts";

export const EIGHT_BIT = /[\x80-\xff]/;
/** Short enough not to swell the kernel. */
const PIECE_LENGTH = 250_000;

/** The bytes of a binary string. Those of ASCII are its UTF-8, which is encoded natively. */
export function bytesOf(binary: string): Uint8Array<ArrayBuffer> {
  if (!EIGHT_BIT.test(binary)) return new TextEncoder().encode(binary);
  const bytes = new Uint8Array(binary.length);
  for (let start = 0; start < binary.length; start += PIECE_LENGTH) {
    const piece = binary.slice(start, start + PIECE_LENGTH);
    withKernel((kernel) => {
      const narrowed = kernel.exports.narrow(kernel.send(piece));
      bytes.set(new Uint8Array(kernel.memory, narrowed, piece.length), start);
    });
  }
  return bytes;
}
